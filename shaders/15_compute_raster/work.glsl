// The lists of work.h. `batches` and `groupList` have capacity for every group of every instance,
// so they cannot overflow. For the overflow of `visibleClusters`, see visible_clusters.glsl.
#include "08_caching/page_rect.glsl"
#include "15_compute_raster/work.h"

layout(std430) buffer Work { WorkCounts work; };
layout(std430) buffer GroupBatches { GroupWork batches[]; };
layout(std430) buffer GroupList { GroupWork groupList[]; };
layout(std430) buffer VisibleClusters { VisibleCluster visibleClusters[]; };
layout(std430) buffer Bins { Bin bins[]; };  // one for each physical page

uniform uint visibleClusterCapacity;

uniform uint drawPass;  // 0 for the main pass, 1 for the post pass

uint getVisibleClusterCount() { return min(work.visibleClusters.count, visibleClusterCapacity); }

// Packs a rectangle of texels within one page into 28 bits.
uint packRect(Rect texels) {
  ivec4 coordinates = ivec4(texels.first, texels.last) & (kPageTexels - 1);
  return uint(coordinates.x | coordinates.y << 7 | coordinates.z << 14 | coordinates.w << 21);
}

Rect unpackRect(uint word) {
  ivec4 coordinates = ivec4(uvec4(word) >> uvec4(0, 7, 14, 21)) & (kPageTexels - 1);
  return Rect(coordinates.xy, coordinates.zw);
}
