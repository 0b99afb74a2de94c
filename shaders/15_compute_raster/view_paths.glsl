// Supplies VIEW: the rasteriser that drew the cluster.
#include "15_compute_raster/owner_view.glsl"

vec3 getClusterColour(VisibleCluster visible) {
  return visible.path == kByHardware ? kOrange : kSkyBlue;
}
