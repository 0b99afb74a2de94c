// Sixteen threads for each pair of a listed group's cluster and one of the group's views: lists the
// cluster for each dirty target that it overlaps.
// Reads: groupList, clusters, and the inputs of VIEW_CULLING. Writes: visibleClusters, work, and
// groupList's overflow flags.
#include VIEW_CULLING

layout(local_size_x = 16, local_size_y = kGroupClusters) in;

uint findNthBit(uint mask, uint n) {
  for (; n > 0u; --n) mask &= mask - 1u;
  return uint(findLSB(mask));
}

void main() {
  for (uint i = gl_WorkGroupID.x; i < kCullSlices * work.groups.count; i += gl_NumWorkGroups.x) {
    uint groupSlot = i / kCullSlices;
    GroupWork listed = groupList[groupSlot];
    ClusterGroup group = clusterGroups[listed.group];
    uint pairCount = group.clusterCount * uint(bitCount(listed.viewMask));
    for (uint pair = i % kCullSlices * kGroupClusters + gl_LocalInvocationID.y; pair < pairCount;
         pair += kCullSlices * kGroupClusters) {
      cullClusterInView(findNthBit(listed.viewMask, pair / group.clusterCount), groupSlot,
                        listed.instance, group.firstCluster + pair % group.clusterCount,
                        group.parentError);
    }
  }
}
