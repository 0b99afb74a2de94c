// One thread per pixel: computes the visibility of its local lights, and packs it into one mask.
// Reads: camera depth and normals, gridWords, localLights, and the maps that LIGHT_SHADOW samples.
// Writes: lightMasks.
#include LIGHT_SHADOW
#include "14_local_lights/grid.glsl"
#include "common/counters.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

writeonly uniform uimage2D lightMasks;
uniform uint overflowCounter;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return;

  uvec2 mask = uvec2(0u);
  uint maskIndex = 0u;
  // The threads of a group iterate over the lights in lockstep, so they read the same pages
  // together.
  for (LightIterator iterator = beginLightIteration(pixel);
       maskIndex <= kMaskLights && advanceInCell(iterator);) {
    if (localLights[iterator.slot].castsShadows == 0u ||
        !isInLightVolume(localLights[iterator.slot], receiver.position))
      continue;
    if (maskIndex < kMaskLights && isFacing(receiver, localLights[iterator.slot])) {
      uint quantisedVisibility =
          uint(round(15.0 * sampleLightShadow(iterator.slot, pixel, receiver)));
      mask |=
          uvec2(maskIndex < 8u, maskIndex >= 8u) * (quantisedVisibility << 4u * (maskIndex % 8u));
    }
    ++maskIndex;
  }
  imageStore(lightMasks, pixel, uvec4(mask, 0u, 0u));
  if (maskIndex > kMaskLights) addToCounter(overflowCounter, 1u);
}
