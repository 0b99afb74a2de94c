// The normal of a water surface: a sum of sine waves, faded out with distance to avoid aliasing.
#include "common/frame.glsl"
#include "common/world.h"

uniform vec2 wind;

vec3 applyRipples(vec3 position) {
  vec2 inCell = (position + frame.eyeOffset).xz * (6.2831853 / kCellMetres);
  vec2 slope = vec2(0.0);
  for (int i = 1; i <= 6; ++i) {
    vec2 waves = round(float(5 * i + 2) * vec2(cos(2.4 * float(i)), sin(2.4 * float(i))));
    slope += normalize(waves) * sin(dot(waves, inCell) + float(i) * 0.7 * wind.y);
  }
  slope *= 0.012 / (1.0 + 8.0 * getPixelMetres(getViewDepth(position)));
  return normalize(vec3(slope.x, 1.0, slope.y));
}
