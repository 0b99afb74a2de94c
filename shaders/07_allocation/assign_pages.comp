// One group: allocates a physical page to each listed request that is not resident.
// Reads: requestList, candidateList. Writes: pages, table, lruList.
#include "07_allocation/assign_pages.glsl"

void main() { assignPages(); }
