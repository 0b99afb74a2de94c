// One work group. Marks at most budgetPages requested, deferred pages as dirty. It runs before
// invalidation.
// Reads and writes: pages.
#include "07_allocation/page_metadata.glsl"
#include "11_open_world/deferred.h"
#include PREFIX_SUM

uniform uint mapCount;
uniform uint budgetPages;
uniform uint firstPage;  // changes in every frame, so that no page starves

// A page that is not requested, or whose static layer is already dirty, uses none of the budget.
bool needsBudget(PhysicalPageMetadata page) {
  return getMapIndex(page) < mapCount && isDeferred(page.dirtyLayers) && page.age == 0u &&
         (page.dirtyLayers & kStaticLayer) == 0u;
}

void main() {
  uvec2 range = getThreadRange(poolPages);
  uint threadItemCount = 0u;
  for (uint i = range.x; i < range.y; ++i)
    threadItemCount += needsBudget(pages[(firstPage + i) % poolPages]) ? 1u : 0u;
  uint total;
  uint rank = computeExclusivePrefixSum(threadItemCount, total);

  const uint kBothLayers = kStaticLayer | kDynamicLayer;
  for (uint i = range.x; i < range.y; ++i) {
    uint physicalPage = (firstPage + i) % poolPages;
    PhysicalPageMetadata page = pages[physicalPage];
    if (getMapIndex(page) >= mapCount || (needsBudget(page) && rank++ >= budgetPages)) continue;
    pages[physicalPage].dirtyLayers =
        isDeferred(page.dirtyLayers) ? kBothLayers : page.dirtyLayers & kBothLayers;
  }
}
