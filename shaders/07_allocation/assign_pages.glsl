// Assigns the n-th candidate to the n-th request that has no physical page.
#include "07_allocation/lists.glsl"
#include "07_allocation/ownership.glsl"
#include "common/counters.glsl"
#include PREFIX_SUM

uniform uint newCounter;
uniform uint evictedCounter;

bool isMissing(PageRequest request) { return table[request.tableIndex] == 0u; }

void assignPage(PageRequest request, uint physicalPage) {
  // Overflow handling has limited the requests, so free and idle pages suffice. The exception is a
  // coarsest map that alone exceeds the budget, and then a page that is in use keeps its owner.
  bool evicts = pages[physicalPage].owner != kNoOwner;
  if (evicts && pages[physicalPage].age == 0u) return;

  addToCounter(evictedCounter, evicts ? 1u : 0u);
  releasePage(physicalPage);
  pages[physicalPage] =
      PhysicalPageMetadata(request.virtualPage, request.owner, 0u, kAllLayers, 0u,
                           evicts ? kByEviction : kFromFreeList, request.tableIndex, uvec2(0u));
  table[request.tableIndex] = physicalPage | kEntryResident | kEntryReadable;
}

// Every thread of one group must call it.
void assignPages() {
  uvec2 requestRange = getThreadRange(min(listedRequestCount, poolPages));
  uint threadItemCount = 0u;
  for (uint i = requestRange.x; i < requestRange.y; ++i)
    threadItemCount += isMissing(requestList[i]) ? 1u : 0u;
  uint missingCount;
  uint candidate = computeExclusivePrefixSum(threadItemCount, missingCount);
  addToCounter(newCounter, threadItemCount);

  for (uint i = requestRange.x; i < requestRange.y; ++i) {
    if (isMissing(requestList[i])) assignPage(requestList[i], candidateList[candidate++]);
  }

  // The pages just allocated are now the most recently used, so the list rotates until they are
  // last.
  uvec2 slotRange = getThreadRange(poolPages);
  for (uint i = slotRange.x; i < slotRange.y; ++i)
    lruList[i] = candidateList[(i + missingCount) % poolPages];

  // Empty the request list. Every thread has read its length before the prefix sum's barriers.
  if (gl_LocalInvocationIndex == 0u) listedRequestCount = 0u;
}
