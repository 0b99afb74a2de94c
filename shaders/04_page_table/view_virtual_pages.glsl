// Supplies VIEW: a colour for each virtual page, derived from its absolute page coordinate.
#include "04_page_table/page_view.glsl"

vec3 getPageColour(uint mapIndex, ivec2 virtualPage, uint entry) {
  if (!isReadable(entry)) return kUnmappedColour;
  uvec2 absolutePage = uvec2(maps[mapIndex].originPage + virtualPage + 7000000);
  return getDistinctColour(absolutePage.x + 2u * absolutePage.y + 4u * mapIndex);
}

vec3 getPoolColour(uint physicalPage) { return vec3(1.0); }

uint getShownPageCount() { return min(poolPages, 256u); }
