// One work group. If the further clipmaps may exceed their page budgets, moves their pages to the
// front of the LRU list with a stable partition. Allocation then evicts all their unrequested pages
// before any of the main view's.
// Reads: pages, the request count. Reads and writes: lruList. Uses candidateList as scratch memory.
#include "07_allocation/lists.glsl"
#include "07_allocation/page_metadata.glsl"
#include PREFIX_SUM

uniform uint ownerCount;  // the number of low-priority owner keys, starting at firstOwner
uniform uint pageBudget;  // of all those owners together

bool hasLowPriority(uint physicalPage) {
  return pages[physicalPage].owner - firstOwner < ownerCount;
}

void main() {
  uvec2 range = getThreadRange(poolPages);
  uint threadItemCount = 0u;
  for (uint i = range.x; i < range.y; ++i) {
    candidateList[i] = lruList[i];
    threadItemCount += hasLowPriority(candidateList[i]) ? 1u : 0u;
  }

  memoryBarrierBuffer();  // with the prefix sum's barriers: the copy -> the writes to lruList
  uint total;
  uint demotedCount = computeExclusivePrefixSum(threadItemCount, total);
  if (total + listedRequestCount <= pageBudget) return;  // even if every request is theirs

  for (uint i = range.x; i < range.y; ++i) {
    bool demoted = hasLowPriority(candidateList[i]);
    lruList[demoted ? demotedCount : total + i - demotedCount] = candidateList[i];
    demotedCount += demoted ? 1u : 0u;
  }
}
