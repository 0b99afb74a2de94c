// Supplies VIEW: each receiver's texture coordinates in the map, with a chequer of 16 texels.
#include "01_shadow_map/point_view.glsl"

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  ivec2 square = ivec2(point.texel) / 16;
  vec2 uv = point.texel / getMapSize();
  return (uv.x * kOrange + uv.y * kBlue) * ((square.x + square.y) % 2 == 0 ? 1.0 : 0.8);
}
