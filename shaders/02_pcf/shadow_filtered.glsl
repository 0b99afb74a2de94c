// Supplies SHADOW_LOOKUP: one map, many comparisons.
#include "02_pcf/filters.glsl"

float sampleShadow(ivec2 pixel, Receiver receiver) {
  return sampleFilteredShadow(toShadowMap(0, receiver.position, receiver.normal), pixel, 1.0);
}
