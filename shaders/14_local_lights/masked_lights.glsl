// Supplies LOCAL_LIGHTS from the packed visibility masks. A light that overflows a pixel's mask is
// sampled in the calling shader, which is slower and gives the same result.
#include LIGHT_SHADOW
#include "14_local_lights/grid.glsl"

uniform usampler2D lightMasks;

void visitLights(ivec2 pixel, Receiver receiver) {
  uvec2 mask = texelFetch(lightMasks, pixel, 0).xy;
  uint maskIndex = 0u;
  for (LightIterator iterator = beginLightIteration(pixel);
       advanceToNextLight(iterator, receiver.position);) {
    bool facing = isFacing(receiver, localLights[iterator.slot]);
    float visibility = facing ? 1.0 : 0.0;
    if (localLights[iterator.slot].castsShadows != 0u) {
      if (maskIndex < kMaskLights) {
        visibility =
            float((maskIndex < 8u ? mask.x : mask.y) >> 4u * (maskIndex % 8u) & 15u) / 15.0;
      } else if (facing) {
        visibility = round(15.0 * sampleLightShadow(iterator.slot, pixel, receiver)) / 15.0;
      }
      ++maskIndex;
    }
    visitLight(iterator.slot, visibility);
  }
}
