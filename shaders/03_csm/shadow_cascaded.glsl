// Supplies SHADOW_LOOKUP: the selected cascade, or a blend of two.
#include "02_pcf/filters.glsl"
#include "03_csm/choose_cascade.glsl"

// The biases are in texels, so they scale with each cascade's resolution.
float sampleCascade(int cascade, ivec2 pixel, Receiver receiver) {
  MapPoint point = toShadowMap(cascade, receiver.position, receiver.normal);
  return sampleFilteredShadow(point, pixel, csm.cascades[cascade].radiusScale);
}

float sampleShadow(ivec2 pixel, Receiver receiver) {
  CascadeChoice choice = selectCascade(receiver.position);

  // Dithering samples one of the two cascades, and temporal anti-aliasing blends the results.
  if (csm.transition == kTransitionDither && choice.cascade + 1 < csm.count) {
    if (lowDiscrepancyNoise(pixel.yx, frame.number).x < choice.nextWeight) ++choice.cascade;
    choice.nextWeight = 0.0;
  }

  // Beyond the last cascade visibility is 1, so the same blend produces the far fade.
  float shadowed = 0.0;
  for (int i = 0; i < (choice.nextWeight > 0.0 ? 2 : 1) && choice.cascade + i < csm.count; ++i) {
    float weight = i == 0 ? 1.0 - choice.nextWeight : choice.nextWeight;
    shadowed += weight * (1.0 - sampleCascade(choice.cascade + i, pixel, receiver));
  }
  return 1.0 - shadowed;
}
