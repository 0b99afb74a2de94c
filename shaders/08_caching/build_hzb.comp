// One group per page that was drawn in this frame: rebuilds its min-max depth pyramid (HZB).
// Reads: the dirty page list, pool. Writes: hzbCells.
#include "04_page_table/depth.glsl"
#include "07_allocation/dirty_page_list.glsl"
#include "08_caching/cache.h"

layout(local_size_x = 16, local_size_y = 16) in;

uniform usampler2D pool;
layout(std430) writeonly buffer Hzb { vec2 hzbCells[]; };  // minimum and maximum depth

shared uvec2 cells[kHzbCellsPerPage];

uvec2 uniteMinMax(uvec2 a, uvec2 b) { return uvec2(min(a.x, b.x), max(a.y, b.y)); }

uvec2 reduceTexels(ivec2 firstTexel) {
  uvec2 minMax = uvec2(0xffffffffu, 0u);
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 8; ++x)
      minMax = uniteMinMax(minMax, texelFetch(pool, firstTexel + ivec2(x, y), 0).rr);
  }
  return minMax;
}

uvec2 reduceFinerCells(int mip, ivec2 cell) {
  uint lower = getHzbCellIndex(0u, mip - 1, 2 * cell);
  uint upper = getHzbCellIndex(0u, mip - 1, 2 * cell + ivec2(0, 1));
  return uniteMinMax(uniteMinMax(cells[lower], cells[lower + 1u]),
                     uniteMinMax(cells[upper], cells[upper + 1u]));
}

void storeCell(uint physicalPage, int mip, ivec2 cell, uvec2 minMax) {
  cells[getHzbCellIndex(0u, mip, cell)] = minMax;
  hzbCells[getHzbCellIndex(physicalPage, mip, cell)] =
      vec2(decodeDepth(minMax.x), decodeDepth(minMax.y));
}

void main() {
  uint physicalPage = dirtyPages[gl_WorkGroupID.x].physicalPage;
  ivec2 cell = ivec2(gl_LocalInvocationID.xy);
  storeCell(physicalPage, 0, cell,
            reduceTexels(getPhysicalPageOrigin(physicalPage) + (cell << kHzbCellShift)));
  for (int mip = 1; mip < kHzbMipCount; ++mip) {
    barrier();
    if (max(cell.x, cell.y) < 16 >> mip)
      storeCell(physicalPage, mip, cell, reduceFinerCells(mip, cell));
  }
}
