// One group: ages the physical pages, and sorts them into the order of allocation.
// Reads: requests, lruList. Writes: pages, table, candidateList.
#include "07_allocation/sort_pool.glsl"

void main() { sortPool(); }
