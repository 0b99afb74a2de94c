// The allocator's lists. Each has one slot per physical page.

#include "07_allocation/page_metadata.h"

// The requests that the next allocation must satisfy. Allocation empties the list.
layout(std430) buffer RequestList {
  uint listedRequestCount;
  uint firstListSlot;  // of the maps whose requests are being listed
  PageRequest requestList[];
};

// Every physical page, least recently requested first. It persists between frames.
layout(std430) buffer LruList { uint lruList[]; };

// The same pages in allocation order: the free list, then the idle pages, oldest first. The
// requested pages come last and are never evicted.
layout(std430) buffer CandidateList { uint candidateList[]; };
