// Supplies VIEW: each cluster in a colour of its own.
#include "15_compute_raster/owner_view.glsl"
#include "common/noise.glsl"

vec3 getClusterColour(VisibleCluster visible) {
  return 0.15 + 0.85 * unpackUnorm4x8(hash(visible.cluster + hash(visible.instance))).rgb;
}
