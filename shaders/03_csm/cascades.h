// The division of the camera's frustum into cascades.
#pragma once
#include "01_shadow_map/light_view.h"
SHARED_BEGIN

const int kTransitionNone = 0;
const int kTransitionBlend = 1;
const int kTransitionDither = 2;

struct Cascade {
  float bandStart;  // from this view depth to `end`, it fades to the next cascade, or to lit
  float end;
  float radiusScale;  // for filter kernels
  float padding;
};

struct CascadeUniforms {
  Cascade cascades[kMaxLayers];
  int count;
  int transition;
  ivec2 padding;
};
ASSERT_SIZE(CascadeUniforms, 144)

SHARED_END
