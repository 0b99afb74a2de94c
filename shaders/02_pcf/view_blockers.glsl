// Supplies VIEW: the fraction of the search taps that found a blocker.
#include "01_shadow_map/point_view.glsl"
#include "02_pcf/pcss.glsl"

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  Blockers blockers = findBlockers(point, lowDiscrepancyNoise(pixel, frame.number));
  if (blockers.count == 0 || !facesLight(receiver)) return vec3(luminance(shaded));
  return getRampColour(float(blockers.count) / float(pcssTaps));
}
