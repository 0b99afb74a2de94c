// The fallback for an overflowed list of visible clusters: one work group for each cluster group
// that lost an entry draws it into every target that it overlaps. Drawing a cluster twice does not
// change the result.
// Reads: groupList, clusters, vertices, alpha, and the inputs of VIEW_TARGETS. Writes: pool,
// staticPool, bins, binned.
#include "15_compute_raster/draw_cluster.glsl"
#include VIEW_TARGETS

shared uint overlappedCount;
shared uint overlappedTargets[gl_WorkGroupSize.x];

void drawGroup(uint instanceIndex, ClusterGroup group, RasterTarget target) {
  Instance instance = instances[instanceIndex];
  float allowedError = getAllowedError(instance, getLodTexelMetres(target, instance));
  uint layer = getLayerInTarget(target, instanceIndex);
  for (uint i = group.firstCluster; i < group.firstCluster + group.clusterCount; ++i) {
    if (isInCut(clusters[i].error, group.parentError, allowedError))
      drawCluster(instanceIndex, clusters[i], target, layer);
  }
}

// Each thread tests one target, and then all threads draw into those that passed.
void drawIntoAllTargets(GroupWork listed) {
  ClusterGroup group = clusterGroups[listed.group];
  uint targetCount = listed.overflowed != 0u ? work.targetCount : 0u;
  for (uint first = 0u; first < targetCount; first += gl_WorkGroupSize.x) {
    if (gl_LocalInvocationIndex == 0u) overlappedCount = 0u;
    barrier();
    uint index = first + gl_LocalInvocationIndex;
    if (index < targetCount && mayGroupOverlapTarget(loadListedTarget(index), listed, group))
      overlappedTargets[atomicAdd(overlappedCount, 1u)] = index;
    barrier();
    for (uint i = 0u; i < overlappedCount; ++i)
      drawGroup(listed.instance, group, loadListedTarget(overlappedTargets[i]));
    barrier();
  }
}

void main() {
  uint groupCount = work.visibleClusters.count > visibleClusterCapacity ? work.groups.count : 0u;
  for (uint i = gl_WorkGroupID.x; i < groupCount; i += gl_NumWorkGroups.x)
    drawIntoAllTargets(groupList[i]);
}
