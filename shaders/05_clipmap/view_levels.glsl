// Supplies VIEW: a colour for each clipmap level, with stripes where a pixel had to fall back.
#include "04_page_table/table.glsl"
#include "common/palette.glsl"
#include MAP_SELECTION

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return shaded;

  uint requested = selectMap(receiver);
  uint used = needsShadowMap(receiver) ? findMapWithPage(requested, receiver.position) : requested;
  bool stripe = (pixel.x + pixel.y) % 12 < 3;
  return tint(shaded, getDistinctColour(stripe ? requested : used));
}
