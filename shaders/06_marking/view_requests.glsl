// Supplies VIEW: why each page was requested.
#include "04_page_table/page_view.glsl"
#include "06_marking/receivers.glsl"
#include "06_marking/requests.glsl"

vec3 getPageColour(uint mapIndex, ivec2 virtualPage, uint entry) {
  if (!hasPage(maps[mapIndex], virtualPage)) return kUnmappedColour;
  uint index = getTableIndex(maps[mapIndex], virtualPage);
  if (!isRequested(index)) return kUnmappedColour;
  if (receiverCells[getReceiverIndex(packPage(mapIndex, virtualPage))] == 0u) return kOrange;
  return (virtualPage.x + virtualPage.y + int(mapIndex)) % 2 == 0 ? kSkyBlue : kBlue;
}

uint getShownPageCount() { return min(countRequestsFromMap(0u), poolPages); }

vec3 getPoolColour(uint physicalPage) { return vec3(1.0); }
