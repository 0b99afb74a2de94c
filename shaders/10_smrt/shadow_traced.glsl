// Supplies SHADOW_LOOKUP for a frozen frame: the rays alone, without the denoiser.
#include "10_smrt/smrt.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

float sampleShadow(ivec2 pixel, Receiver receiver) { return sampleSun(pixel, receiver).visibility; }
