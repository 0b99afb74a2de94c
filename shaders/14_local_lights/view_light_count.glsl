// Supplies VIEW: the number of lights that illuminate each pixel, shadowed or not.
#include "14_local_lights/grid.glsl"
#include "common/palette.glsl"

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  uint lightCount = 0u;
  for (LightIterator iterator = beginLightIteration(pixel);
       !receiver.sky && advanceToNextLight(iterator, receiver.position);)
    ++lightCount;
  if (lightCount == 0u) return vec3(luminance(shaded) * 0.7);
  return tint(shaded, lightCount > kMaskLights
                          ? kRed
                          : getRampColour(float(lightCount - 1u) / float(kMaskLights - 1u)));
}
