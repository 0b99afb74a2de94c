// Supplies VIEW: each physical page has a colour, the same in the scene, the table and the pool.
#include "04_page_table/page_view.glsl"

vec3 getPoolColour(uint physicalPage) { return getDistinctColour(physicalPage); }

vec3 getPageColour(uint mapIndex, ivec2 virtualPage, uint entry) {
  return isReadable(entry) ? getPoolColour(entry & kEntryPageMask) : kUnmappedColour;
}

uint getShownPageCount() { return min(poolPages, 256u); }
