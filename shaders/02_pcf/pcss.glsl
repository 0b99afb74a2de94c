// Percentage-closer soft shadows: PCF, with a radius derived from the blocker's distance.
#include "02_pcf/pcf.glsl"

uniform int pcssTaps;
uniform float pcssMaxRadiusTexels;

// The penumbra's full width, on the receiver, of a blocker at these distances from the light.
float getPenumbraMetres(float receiver, float blocker) {
  if (isSpotLight()) return frame.spotWidthMetres * (receiver - blocker) / blocker;
  return (receiver - blocker) * 2.0 * frame.sunTanRadius;
}

// A radius is half the width. A spot light's texels widen with distance; the sun's do not.
// The radius is clamped because a fixed number of taps would undersample a larger disc.
float getRadiusInTexels(LightView view, float receiver, float blocker) {
  float texelMetres = view.texelMetres * (view.perspective != 0u ? receiver : 1.0);
  return clamp(0.5 * getPenumbraMetres(receiver, blocker) / texelMetres, 0.0, pcssMaxRadiusTexels);
}

struct Blockers {
  int count;
  float meanDistance;  // from the light
  float radiusTexels;
};

// Any blocker that could hide part of the light lies within the penumbra of the near plane.
Blockers findBlockers(MapPoint point, vec2 noise) {
  LightView view = lightViews[point.layer];
  float receiver = getDistanceFromLight(view, point.depth);
  float searchRadius = max(getRadiusInTexels(view, receiver, view.nearMetres), 1.0);

  Blockers blockers = Blockers(0, 0.0, 0.0);
  float weights = 0.0;
  for (int i = 0; i < pcssTaps; ++i) {
    // The taps are denser toward the centre, and the first is on it, so that no thin blocker is
    // missed.
    vec2 offset = i == 0 ? vec2(0.0) : sampleDisc(i - 1, pcssTaps - 1, noise);
    offset *= dot(offset, offset) * searchRadius;
    vec2 texel = floor(point.texel + offset) + 0.5;
    float stored = loadStoredDepth(point, texel);
    if (compareDepth(stored, getReceiverDepth(point, texel)) > 0.0) continue;

    // A blocker whose own penumbra does not extend to the receiver gets a negligible weight.
    float distance = getDistanceFromLight(view, stored);
    float weight = length(offset) <= getRadiusInTexels(view, receiver, distance) + 1.0 ? 1.0 : 0.01;
    ++blockers.count;
    blockers.meanDistance += weight * distance;
    weights += weight;
  }
  if (blockers.count > 0) {
    blockers.meanDistance /= weights;
    blockers.radiusTexels = getRadiusInTexels(view, receiver, blockers.meanDistance);
  }
  return blockers;
}

float filterPcss(MapPoint point, vec2 noise) {
  Blockers blockers = findBlockers(point, noise);
  vec2 sum = vec2(0.0);
  int taps = blockers.count > 0 ? pcssTaps : 1;
  for (int i = 0; i < taps; ++i)
    addTap(point, blockers.radiusTexels * sampleDisc(i, taps, noise), sum);
  return average(point, sum, taps);
}
