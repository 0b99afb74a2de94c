// One group per invalidation box and map: marks the resident pages under the box as dirty, whether
// or not they are requested.
// Reads: invalidations, table, the static layer's HZB. Writes: pages.
#include "07_allocation/ownership.glsl"
#include "08_caching/cache.h"
#include "08_caching/hzb.glsl"

layout(local_size_x = 64) in;

layout(std430) readonly buffer Invalidations { Invalidation invalidations[]; };
uniform uint firstInvalidation;

uniform bool skipOccluded;

void main() {
  Invalidation box = invalidations[firstInvalidation + gl_WorkGroupID.x];
  Map map = maps[gl_WorkGroupID.y];
  mat3 halfAxes = mat3(box.halfX, box.halfY, box.halfZ);
  Rect texels = getTexelsUnderBox(map, box.centre, halfAxes, 0.5);
  Rect under = getPagesOfTexels(map, texels);
  if (isEmpty(under) || (box.casterMask & map.casterMask) == 0u) return;

  // A change that static casters occlude cannot alter a page. A crowd indoors thus invalidates none
  // of the sun's pages.
  float top = getBoxMaxDepth(map, box.centre, halfAxes);

  ivec2 size = under.last - under.first + 1;
  for (int i = int(gl_LocalInvocationIndex); i < size.x * size.y; i += 64) {
    ivec2 page = under.first + ivec2(i % size.x, i / size.x);
    uint entry = table[getTableIndex(map, page)];
    uint physicalPage = entry & kEntryPageMask;
    // If the static layer is dirty its HZB is out of date, but then the page is redrawn anyway.
    if (entry == 0u ||
        (skipOccluded && isOccluded(physicalPage, intersect(texels, getPageTexels(page)), top)))
      continue;
    atomicOr(pages[physicalPage].dirtyLayers, box.dirtyLayers);
  }
}
