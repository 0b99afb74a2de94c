// Supplies PREFIX_SUM with the scan in shared memory, which every driver can run.
#include "07_allocation/prefix_sum.glsl"

uint computeExclusivePrefixSum(uint value, out uint total) {
  return scanInSharedMemory(value, total);
}
