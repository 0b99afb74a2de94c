// Supplies VIEW: the pixels that traced rays, and the two kinds of early exit.
#include "10_smrt/smrt.glsl"
#include "common/palette.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (!needsShadowMap(receiver)) return vec3(luminance(shaded) * 0.7);
  SunSample sun = sampleSun(pixel, receiver);
  return tint(shaded, sun.traced ? kOrange : sun.visibility > 0.0 ? vec3(1.0) : kSkyBlue);
}
