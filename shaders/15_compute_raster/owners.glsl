// For the `clusters`, `detail` and `paths` views: for each texel of the dirty pages, the index of
// the visible cluster that drew it, plus one. The more pages are dirty, the more sparsely their
// texels are sampled.
#include "07_allocation/dirty_page_list.glsl"
#include "15_compute_raster/work.glsl"

layout(std430) buffer Gathered { uint owners[]; };

int getSampleSpacing() {
  return dirtyPageCount <= 128u ? 1 : dirtyPageCount <= 512u ? 2 : dirtyPageCount <= 2048u ? 4 : 8;
}

uint getTexelSlot(uint physicalPage, ivec2 texel) {
  int side = kPageTexels / getSampleSpacing();
  ivec2 point = (texel & (kPageTexels - 1)) / getSampleSpacing();
  return uint((int(bins[physicalPage].slot) * side + point.y) * side + point.x);
}
