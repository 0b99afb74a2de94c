// Supplies LIGHT_SHADOW from pages and tiles in the pool.
#include "14_local_lights/light_smrt.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

float sampleLightShadow(uint light, ivec2 pixel, Receiver receiver) {
  return hasShadowMaps(light) ? sampleLight(light, pixel, receiver).visibility : 1.0;
}
