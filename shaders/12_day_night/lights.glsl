// The sun and the moon outside the atmosphere, where the sun's illuminance is 1.
#include "common/atmosphere.glsl"

uniform vec3 skySun;  // the sun that the sky is drawn for
uniform vec3 moonDirection;

// The full moon is 400,000 times fainter than the sun. It is no bluer, but it looks so at night.
vec3 getMoonIlluminance() {
  float litFraction = 0.5 - 0.5 * dot(skySun, moonDirection);
  return 2.5e-6 * litFraction * litFraction * vec3(0.65, 0.9, 1.45);
}
