// The code shared by the debug views that colour a page by its PhysicalPageMetadata.
#include "04_page_table/page_view.glsl"
#include "07_allocation/page_metadata.h"

layout(std430) readonly buffer PageMetadata { PhysicalPageMetadata pages[]; };

// Defined by the view that includes this file. The page has an owner.
vec3 getStateColour(uint physicalPage, PhysicalPageMetadata page);

vec3 getPoolColour(uint physicalPage) {
  PhysicalPageMetadata page = pages[physicalPage];
  return page.owner == kNoOwner ? kUnmappedColour : getStateColour(physicalPage, page);
}

vec3 getPageColour(uint mapIndex, ivec2 virtualPage, uint entry) {
  return entry == 0u ? kUnmappedColour : getPoolColour(entry & kEntryPageMask);
}

uint getShownPageCount() { return poolPages; }
