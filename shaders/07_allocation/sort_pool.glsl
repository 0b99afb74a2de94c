// Ages every physical page, frees those whose age exceeds maxAge, and partitions the pool into
// free, idle and requested pages. The partition is stable, so the idle pages stay oldest first.
#include "06_marking/request_bits.glsl"
#include "07_allocation/lists.glsl"
#include "07_allocation/ownership.glsl"
#include PREFIX_SUM

uniform uint maxAge;

void agePage(uint physicalPage) {
  PhysicalPageMetadata page = pages[physicalPage];
  pages[physicalPage].drawnLayers = 0u;
  pages[physicalPage].allocationSource = 0u;
  if (page.owner == kNoOwner) return;

  bool requested = isRequested(page.tableIndex);
  uint age = requested ? 0u : page.age + 1u;
  pages[physicalPage].age = age;
  table[page.tableIndex] = physicalPage | kEntryResident | (requested ? kEntryReadable : 0u);
  if (age > maxAge) releasePage(physicalPage);
}

// Free pages are counted in the low half of a word and idle ones in the high half, so that one
// prefix sum serves both.
const uint kFree = 1u;
const uint kIdle = 1u << 16;
const uint kRequested = 0u;

uint getPageState(uint physicalPage) {
  if (pages[physicalPage].owner == kNoOwner) return kFree;
  return pages[physicalPage].age > 0u ? kIdle : kRequested;
}

// Every thread of one group must call it.
void sortPool() {
  uvec2 range = getThreadRange(poolPages);
  uint threadItemCount = 0u;
  for (uint i = range.x; i < range.y; ++i) {
    agePage(lruList[i]);
    threadItemCount += getPageState(lruList[i]);
  }
  uint total;
  uint before = computeExclusivePrefixSum(threadItemCount, total);

  for (uint i = range.x; i < range.y; ++i) {
    uint kind = getPageState(lruList[i]);
    uint freeBefore = before % kIdle;
    uint idleBefore = before / kIdle;
    uint slot = kind == kFree   ? freeBefore
                : kind == kIdle ? total % kIdle + idleBefore
                                : total % kIdle + total / kIdle + (i - freeBefore - idleBefore);
    candidateList[slot] = lruList[i];
    before += kind;
  }
}
