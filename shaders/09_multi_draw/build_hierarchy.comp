// One thread per physical page: if it is being redrawn, sets its bit in every mip of its map's
// dirty page hierarchy.
// Reads: pages. Writes: dirtyHierarchies, which start out zeroed.
#include "07_allocation/page_metadata.glsl"
#include "09_multi_draw/dirty_page_hierarchy.glsl"

layout(local_size_x = 64) in;

void main() {
  if (gl_GlobalInvocationID.x >= poolPages) return;
  PhysicalPageMetadata page = pages[gl_GlobalInvocationID.x];
  if (getMapIndex(page) < mapCount && page.drawnLayers != 0u)
    addDirtyPage(getMapIndex(page), page.virtualPage, page.drawnLayers);
}
