// Supplies SHADOW_LOOKUP: one map, one tap.
#include "01_shadow_map/lookup.glsl"

float sampleShadow(ivec2 pixel, Receiver receiver) {
  return sampleHardShadow(toShadowMap(0, receiver.position, receiver.normal));
}
