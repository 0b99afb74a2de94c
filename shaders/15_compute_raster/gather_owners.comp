// For the `clusters`, `detail` and `paths` views: finds the visible cluster whose depth each texel
// holds.
// Reads: visibleClusters, clusters, vertices, bins, pool. Writes: owners.
#include "04_page_table/depth.glsl"
#include "15_compute_raster/owners.glsl"
#include "15_compute_raster/replay_clusters.glsl"

uniform usampler2D pool;

void visit(uint visibleIndex, ivec2 texel, float depth) {
  VisibleCluster visible = visibleClusters[visibleIndex];
  float stored =
      decodeDepth(texelFetch(pool, getPhysicalPageOrigin(visible.physicalPage) + texel, 0).r);
  if (abs(stored - depth) < 0.2 * maps[unpackMap(visible.target)].texelMetres)
    atomicMax(owners[getTexelSlot(visible.physicalPage, texel)], visibleIndex + 1u);
}
