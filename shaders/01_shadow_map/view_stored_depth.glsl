// Supplies VIEW: the depth that the map stores at each receiver's texel.
#include "01_shadow_map/point_view.glsl"

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  return vec3(depthToGrey(point.layer, loadStoredDepth(point, point.texel)));
}
