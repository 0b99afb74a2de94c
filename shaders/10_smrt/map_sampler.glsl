// Supplies SHADOW_SAMPLER for a directional light, with the translated tap of chapter 04.
//
// A sampler gives the ray marcher a SampleContext, sampleOccluderHeight(), getCoarserMap() and
// getRaySlopeInMap(). The last two come from the hooks below.
#include "04_page_table/compare.glsl"
#include LEVEL_BASIS
#include MAP_SELECTION

// What all taps for one receiver have in common.
struct SampleContext {
  vec3 position;
  vec3 normal;
};

SampleContext makeSampleContext(Receiver receiver) {
  return SampleContext(receiver.position, receiver.normal);
}

float sampleOccluderHeight(SampleContext context, uint mapIndex, vec2 offsetMetres) {
  return getOccluderHeight(mapIndex, context.position, context.normal, offsetMetres);
}
