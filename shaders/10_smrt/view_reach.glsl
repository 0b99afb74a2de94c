// Supplies VIEW: each pixel's maximum ray length, from 1/8 m to 32 m.
#include "10_smrt/smrt.glsl"
#include "common/palette.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (!needsShadowMap(receiver)) return vec3(luminance(shaded) * 0.7);
  float metres = max(sampleSun(pixel, receiver).maxRayLengthMetres, 1e-3);
  return tint(shaded, getRampColour((log2(metres) + 3.0) / 8.0));
}
