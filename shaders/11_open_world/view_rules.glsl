// Supplies VIEW: which casters each pixel's level animates and draws, and whether it is
// prefiltered.
#include "11_open_world/prefiltered.glsl"
#include "common/palette.glsl"

uniform vec2 swayTexelMetres;
uniform float dynamicCasterTexelMetres;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return shaded;
  uint map = selectMap(receiver);
  float texelMetres = maps[map].texelMetres;
  vec3 colour = texelMetres <= swayTexelMetres.x          ? kYellow
                : texelMetres <= swayTexelMetres.y        ? kGreen
                : texelMetres <= dynamicCasterTexelMetres ? kSkyBlue
                                                          : kBlue;
  return tint(shaded, mix(colour, kPurple, getPrefilterWeight(receiver, map)));
}
