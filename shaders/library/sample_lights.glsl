// The function that a host's own shaders call for the shadow of a spot or point light.
#include "14_local_lights/shadow_virtual.glsl"
#include "library/any_point.glsl"

float vsmLightVisibility(uint slot, vec3 fromEye, vec3 normal) {
  if (slot >= lightSlots) return 0.0;
  LocalLight light = localLights[slot];
  Receiver receiver = makeReceiver(fromEye, normal, getLightPosition(light) - fromEye);
  if (!isLitBy(receiver, light)) return 0.0;
  return light.castsShadows != 0u ? sampleLightShadow(slot, getNoisePixel(receiver), receiver)
                                  : 1.0;
}
