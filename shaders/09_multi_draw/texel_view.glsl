// The code shared by the debug views that colour a pixel by the shadow texel that it reads.
#include "04_page_table/view_parts.glsl"

const vec3 kNotDrawnColour = vec3(0.6);

// Defined by the view that includes this file. The texel is virtual.
vec3 getTexelColour(uint physicalPage, ivec2 texel);

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (!needsShadowMap(receiver)) return vec3(luminance(shaded) * 0.7);
  Map map = maps[findSampledMap(receiver)];
  ivec2 texel = toTexel(toMapSpace(map, receiver.position).xy);
  uint entry = loadTableEntry(map, texel >> kPageShift);
  return tint(shaded,
              isReadable(entry) ? getTexelColour(entry & kEntryPageMask, texel) : kNotDrawnColour);
}
