// Panning: writes a physical page's table entry at the virtual address that the page has after its
// map has moved. No texel is copied; only the address changes.
#include "04_page_table/maps.glsl"
#include "07_allocation/ownership.glsl"
#include "08_caching/cache.h"

layout(std430) readonly buffer MapHistories { MapHistory histories[]; };

// The caller has cleared the page's old table entry.
void panPage(uint physicalPage) {
  PhysicalPageMetadata page = pages[physicalPage];
  uint map = getMapIndex(page);
  if (map >= mapCount) return;

  // A page is identified by its absolute coordinate in light space. Toroidal addressing would
  // mistake one page for another when the camera jumps by exactly one table width.
  ivec2 absolutePage = histories[map].previousOriginPage + page.virtualPage;
  page.virtualPage = absolutePage - maps[map].originPage;

  if (histories[map].keepsPages != 0u && hasPage(maps[map], page.virtualPage)) {
    page.tableIndex = getTableIndex(maps[map], page.virtualPage);
    atomicExchange(table[page.tableIndex], physicalPage | kEntryResident);
  } else {
    page.owner = kNoOwner;
  }
  pages[physicalPage] = page;
}
