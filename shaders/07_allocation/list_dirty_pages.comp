// One thread per physical page: lists it if it is requested and is dirty in `layer`. A dirty page
// that is not requested stays dirty until it is.
// Reads and writes: pages. Writes: the dirty page list, whose count starts at 0.
#include "07_allocation/dirty_page_list.glsl"
#include "07_allocation/page_metadata.glsl"
#include "common/counters.glsl"

layout(local_size_x = 64) in;

uniform uint mapCount;
uniform uint layer;
uniform uint drawnCounter;

void main() {
  uint physicalPage = gl_GlobalInvocationID.x;
  if (physicalPage >= poolPages) return;
  PhysicalPageMetadata page = pages[physicalPage];
  uint map = getMapIndex(page);
  if (map >= mapCount || page.age > 0u || (page.dirtyLayers & layer) == 0u) return;

  dirtyPages[atomicAdd(dirtyPageCount, 1u)] = MappedPage(page.virtualPage, map, physicalPage);
  pages[physicalPage].dirtyLayers &= ~layer;
  pages[physicalPage].drawnLayers |= layer;
  addToCounter(drawnCounter, 1u);
}
