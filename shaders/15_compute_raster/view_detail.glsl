// Supplies VIEW: how many times the cluster's triangles have been halved, from 0 to 6.
#include "15_compute_raster/owner_view.glsl"

vec3 getClusterColour(VisibleCluster visible) {
  return getRampColour(float(clusters[visible.cluster].depth) / 6.0);
}
