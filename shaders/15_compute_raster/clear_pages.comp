// Clears the dirty layers of the dirty pages. Each work group clears a quarter of a page per
// iteration.
// Reads: dirtyPages, pages. Writes: pool, staticPool.
#include "07_allocation/dirty_page_list.glsl"
#include "07_allocation/page_metadata.glsl"
#include "15_compute_raster/layers.glsl"

layout(local_size_x = 8, local_size_y = 32) in;

void main() {
  for (uint quarter = gl_WorkGroupID.x; quarter < 4u * dirtyPageCount;
       quarter += gl_NumWorkGroups.x) {
    uint physicalPage = dirtyPages[quarter / 4u].physicalPage;
    bool clearsStaticLayer = (pages[physicalPage].drawnLayers & kStaticLayer) != 0u;
    ivec2 first = getPhysicalPageOrigin(physicalPage) + ivec2(gl_LocalInvocationID.xy) +
                  ivec2(0, quarter % 4u * 32u);
    for (int x = 0; x < kPageTexels; x += 8) {
      storeTexel(kDynamicLayer, first + ivec2(x, 0), kEmptyDepth);
      if (clearsStaticLayer) storeTexel(kStaticLayer, first + ivec2(x, 0), kEmptyDepth);
    }
  }
}
