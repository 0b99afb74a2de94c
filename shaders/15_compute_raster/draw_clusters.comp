// One work group per visible cluster that the current pass has routed to the compute rasteriser.
// Reads: visibleClusters, clusters, vertices, alpha. Writes: pool, staticPool, bins, binned.
#include "15_compute_raster/draw_cluster.glsl"
#include "common/counters.glsl"

uniform uint computeCounter;
uniform uint drawsCounter;
uniform uint trianglesCounter;
uniform uint fragmentsCounter;

void main() {
  uint drawnCount = 0u;
  uint triangles = 0u;
  uint fragments = 0u;
  for (uint i = gl_WorkGroupID.x; i < getVisibleClusterCount(); i += gl_NumWorkGroups.x) {
    VisibleCluster visible = visibleClusters[i];
    if (visible.state != kByCompute) continue;
    Cluster cluster = clusters[visible.cluster];
    fragments +=
        drawCluster(visible.instance, cluster, loadTarget(visible.target, visible.physicalPage),
                    visible.texels >> kLayerShift);
    drawnCount += 1u;
    triangles += cluster.indexCount / 3u;
  }

  countPerGroup(fragmentsCounter, fragments);
  if (gl_LocalInvocationIndex == 0u) {
    addToCounter(computeCounter, drawnCount);
    addToCounter(drawsCounter, drawnCount);
    addToCounter(trianglesCounter, triangles);
  }
}
