// Supplies VIEW: each pixel's own depth, as the light measures it.
#include "01_shadow_map/point_view.glsl"

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  return vec3(depthToGrey(point.layer, point.depth));
}
