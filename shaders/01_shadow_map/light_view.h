// The light's projection for one layer of a classic shadow map.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const uint kMaxLayers = 8u;

struct LightView {
  mat4 clipFromWorld;
  mat4 worldFromClip;
  float texelMetres;  // in a perspective view, at 1 m from the light
  float nearMetres;   // distances from the light, along its axis
  float farMetres;
  uint perspective;
};
ASSERT_SIZE(LightView, 144)

SHARED_END
