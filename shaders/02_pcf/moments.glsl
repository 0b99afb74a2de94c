// Depth cannot be filtered, but its first two moments can, and together they bound the fraction of
// an area that lies behind a given depth.
#include "01_shadow_map/light_view.glsl"

uniform bool exponential;

// The squares must fit a float: e^80 does.
const vec2 kExponents = vec2(40.0, 5.0);

// From -1 at the near plane to 1 at the far one, linear in metres.
float lineariseDepth(float depth) {
  LightView view = lightViews[0];
  float fraction =
      (getDistanceFromLight(view, depth) - view.nearMetres) / (view.farMetres - view.nearMetres);
  return clamp(2.0 * fraction - 1.0, -1.0, 1.0);
}

// Two monotonically increasing functions of depth. The exponential ones scale the distance behind a
// blocker far more than the distance in front of it, which reduces light bleeding.
vec2 warp(float linearDepth) {
  return exponential ? vec2(exp(kExponents.x * linearDepth), -exp(-kExponents.y * linearDepth))
                     : vec2(linearDepth);
}
