// One group per physical page and one thread per cell: dilates the receiver masks to every cell
// that a lookup may read. That is dilationTexels around each receiver, in its own map and in every
// parent.
// Reads: receiverMasks, pages, table. Writes: readCells, which start out zeroed.
#include "07_allocation/page_metadata.glsl"
#include "09_multi_draw/receiver_mask.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(std430) readonly buffer ReceiverMasks { uint receiverMasks[]; };
layout(std430) buffer ReadCells { uint readCells[]; };
uniform float dilationTexels;

void markAsRead(Map map, Rect texels) {
  Rect under = getPagesOfTexels(map, texels);
  for (int y = under.first.y; y <= under.last.y; ++y) {
    for (int x = under.first.x; x <= under.last.x; ++x) {
      uint entry = loadTableEntry(map, ivec2(x, y));
      uvec2 cells = isReadable(entry) ? getCellMask(ivec2(x, y), texels) : uvec2(0u);
      for (uint i = 0u; i < 2u; ++i) {
        uint word = 2u * (entry & kEntryPageMask) + i;
        if ((readCells[word] & cells[i]) != cells[i]) atomicOr(readCells[word], cells[i]);
      }
    }
  }
}

void main() {
  uint cell = gl_LocalInvocationIndex;
  if ((receiverMasks[2u * gl_WorkGroupID.x + cell / 32u] & (1u << cell % 32u)) == 0u) return;
  PhysicalPageMetadata page = pages[gl_WorkGroupID.x];
  Map own = maps[getMapIndex(page)];
  vec2 low =
      vec2(page.virtualPage * kPageTexels + (ivec2(gl_LocalInvocationID.xy) << kMaskCellShift));

  // The HZB is read in whole cells of up to twice the dilation, so the edges round outward to those
  // cells.
  float margin = max(dilationTexels, 4.0);
  int rounding = min((2 << findMSB(2 * int(margin) - 1)) - 1, kPageTexels - 1);
  for (uint index = getMapIndex(page); index != kNoMap; index = maps[index].parent) {
    Map map = maps[index];
    markAsRead(map, Rect(toTexel(convertTexel(own, map, low + 0.01) - margin) & ~rounding,
                         toTexel(convertTexel(own, map, low + 15.99) + margin) | rounding));
  }
}
