// Supplies VIEW: the depths in the first 256 physical pages.
#include "04_page_table/view_parts.glsl"

uniform usampler2D pool;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  int side = min(frame.size.x, frame.size.y);
  vec2 position = (vec2(pixel - (frame.size - side) / 2) + 0.5) / float(side);
  PoolLocation poolLocation = getPoolLocation(position, min(poolPages, 256u), side);
  if (!isInUnitSquare(position) || poolLocation.physicalPage >= poolPages) return 0.3 * shaded;
  return vec3(shadeDepth(texelFetch(pool, poolLocation.texel, 0).r) * poolLocation.grid);
}
