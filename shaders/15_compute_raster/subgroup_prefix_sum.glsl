// Supplies PREFIX_SUM with subgroup operations. The threads of a subgroup can sum their values
// without shared memory or barriers, so where the driver supports that, twenty barriers become
// three.
#extension GL_KHR_shader_subgroup_basic : enable
#extension GL_KHR_shader_subgroup_arithmetic : enable

#include "07_allocation/prefix_sum.glsl"

#ifdef GL_KHR_shader_subgroup_arithmetic
shared bool subgroupsInOrder;

// Drivers fill subgroups with consecutive threads, but the specification does not guarantee it.
bool checkSubgroups() {
  if (gl_LocalInvocationIndex == 0u) subgroupsInOrder = true;
  barrier();
  if (gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID != gl_LocalInvocationIndex)
    subgroupsInOrder = false;
  barrier();
  return subgroupsInOrder;
}

uint scanInSubgroups(uint value, out uint total) {
  uint inSubgroup = subgroupInclusiveAdd(value);
  if (gl_SubgroupInvocationID == gl_SubgroupSize - 1u) partialSums[gl_SubgroupID] = inSubgroup;
  barrier();
  uvec2 sums = uvec2(0u);  // of the earlier subgroups, and of all
  for (uint i = gl_SubgroupInvocationID; i < gl_NumSubgroups; i += gl_SubgroupSize)
    sums += uvec2(i < gl_SubgroupID, 1u) * partialSums[i];
  sums = subgroupAdd(sums);
  total = sums.y;
  return sums.x + inSubgroup - value;
}
#endif

uint computeExclusivePrefixSum(uint value, out uint total) {
#ifdef GL_KHR_shader_subgroup_arithmetic
  if (checkSubgroups()) return scanInSubgroups(value, total);
#endif
  return scanInSharedMemory(value, total);
}
