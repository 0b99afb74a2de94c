// Supplies VIEW: the unfiltered depth comparison, also on faces that point away from the light.
#include "01_shadow_map/point_view.glsl"

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  return vec3(sampleHardShadow(point));
}
