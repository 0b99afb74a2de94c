// Supplies VIEW: the signed difference in visibility between two techniques.
#include "common/palette.h"

uniform sampler2D visibility;
uniform sampler2D otherVisibility;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  float other = texelFetch(otherVisibility, pixel, 0).r;
  float difference = texelFetch(visibility, pixel, 0).r - other;
  return mix(vec3(0.1 + 0.15 * other), difference > 0.0 ? kOrange : kSkyBlue,
             min(2.0 * abs(difference), 1.0));
}
