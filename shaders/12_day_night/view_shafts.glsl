// Supplies VIEW: the lit fraction of the fog in front of each pixel.
#include "12_day_night/read_shafts.glsl"
#include "common/palette.glsl"
#include "common/receiver.glsl"

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  vec2 lit = loadShafts(pixel, loadViewDepth(pixel));
  return frame.sunDirection.y > -0.02 ? lit.x * kOrange : lit.y * kSkyBlue;
}
