// Appends to the list of visible clusters.
#include "15_compute_raster/clusters.glsl"
#include "15_compute_raster/work.glsl"

// A cluster whose box has at least this many texels per triangle goes to the hardware rasteriser.
uniform float hardwareTexels;

uint selectRasterPath(Cluster cluster, vec2 sizeTexels) {
  return sizeTexels.x * sizeTexels.y >= hardwareTexels * float(cluster.indexCount / 3u)
             ? kByHardware
             : kByCompute;
}

// If the list is full, the cluster's whole group is left to draw_overflowed.comp, which is slow but
// needs no list. `groupSlot` is the group's index in groupList.
void addVisibleCluster(uint groupSlot, VisibleCluster visible) {
  uint slot = atomicAdd(work.visibleClusters.count, 1u);
  if (slot < visibleClusterCapacity) {
    visibleClusters[slot] = visible;
    if (slot < kMaxWorkGroups) atomicMax(work.visibleClusters.groups[0], slot + 1u);
    if (slot % 64u == 0u) atomicMax(work.clustersToRoute.groups[0], slot / 64u + 1u);
  } else {
    groupList[groupSlot].overflowed = 1u;
    work.overflowed.groups[0] = work.groups.groups[0];
  }
}
