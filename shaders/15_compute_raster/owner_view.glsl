// The code shared by the views that colour a pixel by the cluster nearest to the light in its
// texel.
#include "09_multi_draw/texel_view.glsl"
#include "15_compute_raster/clusters.glsl"
#include "15_compute_raster/owners.glsl"

// Defined by the view that includes this file.
vec3 getClusterColour(VisibleCluster visible);

vec3 getTexelColour(uint physicalPage, ivec2 texel) {
  uint slot = bins[physicalPage].slot;
  bool redrawn = slot < dirtyPageCount && dirtyPages[slot].physicalPage == physicalPage;
  uint owner = redrawn ? owners[getTexelSlot(physicalPage, texel)] : 0u;
  return owner == 0u ? kNotDrawnColour : getClusterColour(visibleClusters[owner - 1u]);
}
