// The metadata of a physical page, which is the inverse of the page table's mapping.
#pragma once
#include "04_page_table/pages.h"
SHARED_BEGIN

// A page table entry with this flag holds a physical page. It is readable only in a frame that
// requests it, so that the image never depends on which idle pages are still in the pool.
const uint kEntryResident = 1u << 17;

// A page can have a copy in several pools, which are its layers. Each layer has one bit in a mask.
// Shadow lookups read the dynamic layer.
const uint kDynamicLayer = 1u;
const uint kAllLayers = 0xffffffffu;

const uint kFromFreeList = 1u;
const uint kByEviction = 2u;

// An owner key identifies the virtual map that a physical page belongs to. The allocator never
// interprets it, so maps of any kind can share one pool.
const uint kNoOwner = 0xffffffffu;

struct PhysicalPageMetadata {
  ivec2 virtualPage;
  uint owner;             // kNoOwner if the page is free
  uint age;               // frames since it was last requested
  uint dirtyLayers;       // the layers to redraw before the page is read again
  uint drawnLayers;       // the layers that are redrawn in this frame
  uint allocationSource;  // kFromFreeList or kByEviction if it was allocated in this frame, else 0
  uint tableIndex;        // of the page table entry that refers to this page
  uvec2 padding;
};
ASSERT_SIZE(PhysicalPageMetadata, 40)

// An element of the request list: all that the allocator needs to know about a virtual page.
struct PageRequest {
  ivec2 virtualPage;
  uint owner;
  uint tableIndex;
};
ASSERT_SIZE(PageRequest, 16)

SHARED_END
