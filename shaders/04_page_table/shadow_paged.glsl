// Supplies SHADOW_LOOKUP: a hard shadow from a single translated tap.
#include "04_page_table/compare.glsl"
#include MAP_SELECTION

float sampleShadow(ivec2 pixel, Receiver receiver) {
  float height =
      getOccluderHeight(selectMap(receiver), receiver.position, receiver.normal, vec2(0.0));
  return height > 0.0 ? 0.0 : 1.0;
}
