// Supplies VIEW: a colour for each cascade, mixed across the bands.
#include "03_csm/choose_cascade.glsl"
#include "common/palette.glsl"

vec3 getCascadeColour(int cascade) {
  return cascade < csm.count ? getDistinctColour(uint(cascade)) : vec3(1.0);
}

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return shaded;
  CascadeChoice choice = selectCascade(receiver.position);
  return tint(shaded, mix(getCascadeColour(choice.cascade), getCascadeColour(choice.cascade + 1),
                          choice.nextWeight));
}
