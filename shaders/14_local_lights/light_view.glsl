// The code shared by the views that colour each pixel by one light's page: the light that
// lights.shown selects, or else the brightest one at that pixel.
#include "07_allocation/page_metadata.glsl"
#include "14_local_lights/grid.glsl"
#include "14_local_lights/light_sampler.glsl"
#include "common/palette.glsl"

uniform int shownLight;

// Defined by the view that includes this file.
vec3 getTexelColour(uint light, FaceTexel texel);

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  uint selectedLight = 0u;
  float maxBrightness = 0.0;
  for (LightIterator iterator = beginLightIteration(pixel);
       !receiver.sky && advanceToNextLight(iterator, receiver.position);) {
    LocalLight light = localLights[iterator.slot];
    float brightness = luminance(computeIrradiance(light, receiver.position));
    if (brightness > maxBrightness && isFacing(receiver, light) && hasShadowMaps(iterator.slot) &&
        (shownLight < 0 || uint(shownLight) == iterator.slot)) {
      maxBrightness = brightness;
      selectedLight = iterator.slot;
    }
  }
  if (maxBrightness == 0.0) return vec3(luminance(shaded) * 0.7);

  FaceTexel texel = findReceiverTexel(makeSampleContext(selectedLight, receiver), receiver);
  if (!texel.found) return tint(shaded, kUnmappedColour);
  ivec2 inPage = texel.xy & (kPageTexels - 1);
  return tint(shaded, getTexelColour(selectedLight, texel)) *
         (min(inPage.x, inPage.y) < 2 ? 0.35 : 1.0);
}
