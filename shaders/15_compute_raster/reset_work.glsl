// Prepares the work lists for drawing the pages in the dirty page list.
#include "07_allocation/dirty_page_list.glsl"
#include "07_allocation/page_metadata.glsl"
#include "15_compute_raster/work.glsl"

const uint kResetThreads = 1024u;
layout(local_size_x = kResetThreads) in;

// Clears the lists, and gives each of the `pageCount` dirty pages an empty bin. Every thread of one
// work group must call it.
void resetWork(uint pageCount, uint targetCount) {
  for (uint slot = gl_LocalInvocationIndex; slot < pageCount; slot += kResetThreads) {
    uint physicalPage = dirtyPages[slot].physicalPage;
    bins[physicalPage] = Bin(slot, pages[physicalPage].drawnLayers, uint[](0u, 0u), 0u, 0u, 0u);
  }

  if (gl_LocalInvocationIndex != 0u) return;
  ListHead empty = ListHead(uint[](0u, 1u, 1u), 0u);
  work = WorkCounts(
      empty, empty, empty, empty, empty, ListHead(uint[](pageCount, 1u, 1u), pageCount),
      ListHead(uint[](pageCount, kPageTiles, 1u), pageCount), uint[](0u, 0u, 0u, 0u), targetCount);
}
