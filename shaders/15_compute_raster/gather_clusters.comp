// For the `draws` view: counts, for each physical page, the clusters drawn into it in this frame.
// Reads: visibleClusters. Writes: drawsOfPage.
#include "15_compute_raster/work.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Gathered { uint drawsOfPage[]; };

void main() {
  for (uint i = gl_GlobalInvocationID.x; i < getVisibleClusterCount();
       i += gl_NumWorkGroups.x * 64u) {
    if (visibleClusters[i].state != kOccluded)
      atomicAdd(drawsOfPage[visibleClusters[i].physicalPage], 1u);
  }
}
