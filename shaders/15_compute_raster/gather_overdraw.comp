// For the `overdraw` view: counts the triangles that cover one texel in each cell of 8 x 8.
// Reads: visibleClusters, clusters, vertices. Writes: overdraw.
#include "15_compute_raster/replay_clusters.glsl"

layout(std430) buffer Gathered { uint overdraw[]; };  // 16 x 16 points per physical page

int getSampleSpacing() { return 8; }

void visit(uint visibleIndex, ivec2 texel, float depth) {
  atomicAdd(overdraw[256u * visibleClusters[visibleIndex].physicalPage +
                     uint(texel.y / 8 * 16 + texel.x / 8)],
            1u);
}
