// Supplies VIEW: the blockers' mean depth, as a height above the receiver from 0 to 8 m.
#include "01_shadow_map/point_view.glsl"
#include "02_pcf/pcss.glsl"

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  Blockers blockers = findBlockers(point, lowDiscrepancyNoise(pixel, frame.number));
  if (blockers.count == 0 || !facesLight(receiver)) return vec3(luminance(shaded));
  return getRampColour((getDistanceFromLight(lightViews[0], point.depth) - blockers.meanDistance) /
                       8.0);
}
