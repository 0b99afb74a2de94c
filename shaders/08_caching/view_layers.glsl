// Supplies VIEW: the first 256 physical pages of the static layer (left) and the dynamic layer
// (right).
#include "04_page_table/view_parts.glsl"
#include "07_allocation/page_metadata.h"

layout(std430) readonly buffer PageMetadata { PhysicalPageMetadata pages[]; };
uniform usampler2D pool;
uniform usampler2D staticPool;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  int side = max(min(frame.size.x / 2 - 2, frame.size.y), 1);
  bool right = 2 * pixel.x >= frame.size.x;
  ivec2 origin = ivec2(frame.size.x / 2 + (right ? 2 : -2 - side), (frame.size.y - side) / 2);
  vec2 position = (vec2(pixel - origin) + 0.5) / float(side);
  PoolLocation poolLocation = getPoolLocation(position, min(poolPages, 256u), side);
  if (!isInUnitSquare(position) || poolLocation.physicalPage >= poolPages) return 0.3 * shaded;
  if (pages[poolLocation.physicalPage].owner == kNoOwner)
    return kUnmappedColour * poolLocation.grid;

  uint staticDepth = texelFetch(staticPool, poolLocation.texel, 0).r;
  uint dynamicDepth = texelFetch(pool, poolLocation.texel, 0).r;
  if (right && dynamicDepth > staticDepth) return kOrange;
  return vec3(shadeDepth(right ? dynamicDepth : staticDepth) * poolLocation.grid);
}
