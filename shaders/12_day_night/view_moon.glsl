// Supplies VIEW: the moon's visibility.
#include "common/palette.glsl"

uniform sampler2D moonVisibility;
uniform bool moonCastsShadows;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  return moonCastsShadows ? texelFetch(moonVisibility, pixel, 0).rrr : tint(shaded, kBlue);
}
