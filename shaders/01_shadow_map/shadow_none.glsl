// Supplies SHADOW_LOOKUP without shadows, for planar shadows to be blended over.
#include "common/receiver.glsl"

float sampleShadow(ivec2 pixel, Receiver receiver) { return 1.0; }
