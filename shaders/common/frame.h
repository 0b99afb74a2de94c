// The camera and the sun in one frame. On the GPU, all positions are camera-relative.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

struct FrameUniforms {
  mat4 clipFromWorld;
  mat4 rayFromPixel;  // maps (x, y, 1) times a view depth to the position at that pixel
  vec4 viewAxis;
  ivec3 eyeCell;
  uint number;
  vec3 eyeOffset;
  float nearMetres;    // or an orthographic camera's range
  vec3 sunDirection;   // toward the sun
  float sunTanRadius;  // 0.0047 for the real sun
  ivec2 size;
  float pixelMetresPerDepth;  // at 1080p and 60 degrees a pixel is 1.07 mm wide per metre of depth
  float orthoPixelMetres;     // 0 if perspective; if orthographic, pixelMetresPerDepth is 0
  vec3 spotPosition;
  float spotWidthMetres;
  vec3 spotAxis;  // from its target to the light, or zero if the sun is the light
  float spotCosHalfCone;
};
ASSERT_SIZE(FrameUniforms, 240)

SHARED_END
