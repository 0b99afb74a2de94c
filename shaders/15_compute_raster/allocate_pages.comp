// One work group: chapter 07's allocation in one dispatch, for the requests of every light and
// view.
// Reads: requestBits. Reads and writes: requestList, pages, table, lruList, candidateList.
#include "07_allocation/assign_pages.glsl"
#include "07_allocation/sort_pool.glsl"

void main() {
  sortPool();
  memoryBarrierBuffer();  // candidates, pages and table -> assignment
  barrier();
  assignPages();
}
