// Supplies VIEW: the total sample count of each pixel's rays, from 0 to 56.
#include "10_smrt/smrt.glsl"
#include "common/palette.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  int stepCount = needsShadowMap(receiver) ? sampleSun(pixel, receiver).stepCount : 0;
  return tint(shaded, stepCount == 0 ? vec3(0.6) : getRampColour(float(stepCount) / 56.0));
}
