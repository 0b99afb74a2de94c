// One thread per cluster group of a batch: keeps the views in which the group may be in the LOD cut
// and overlaps dirty pages. Most groups of a dense mesh fail the LOD test in every view.
// Reads: batches, clusterGroups, and the inputs of VIEW_CULLING. Writes: groupList, work.

#include VIEW_CULLING

layout(local_size_x = kBatchGroups) in;

void cullGroup(GroupWork batch, uint groupIndex) {
  Instance instance = instances[batch.instance];
  GroupRange range = groupsOfMesh[instance.mesh];
  if (groupIndex >= range.first + range.count) return;

  ClusterGroup group = clusterGroups[groupIndex];
  uint viewMask = 0u;
  for (uint remaining = batch.viewMask; remaining != 0u; remaining &= remaining - 1u) {
    uint view = uint(findLSB(remaining));
    if (mayGroupOverlapView(view, batch.instance, instance, group)) viewMask |= 1u << view;
  }
  if (viewMask == 0u) return;

  uint slot = atomicAdd(work.groups.count, 1u);
  groupList[slot] = GroupWork(batch.instance, groupIndex, viewMask, 0u);
  if (slot < kMaxWorkGroups) atomicMax(work.groups.groups[0], slot + 1u);
}

void main() {
  for (uint i = gl_WorkGroupID.x; i < work.batches.count; i += gl_NumWorkGroups.x)
    cullGroup(batches[i], batches[i].group + gl_LocalInvocationIndex);
}
