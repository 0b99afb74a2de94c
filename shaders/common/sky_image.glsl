// The upper hemisphere as an image: u is the azimuth, and v the square root of the direction's y,
// because the colour changes fastest near the horizon.
#include "common/noise.glsl"

vec3 getSkyDirection(vec2 uv) {
  float y = uv.y * uv.y;
  return vec3(sqrt(1.0 - y * y) * vec2(cos(2.0 * kPi * uv.x), sin(2.0 * kPi * uv.x)), y).xzy;
}

vec3 readSky(sampler2D sky, vec3 direction) {
  // The image uses GL_REPEAT for the azimuth, so v must be clamped away from the edges.
  vec2 uv = vec2(atan(direction.z, direction.x + 1e-9) / (2.0 * kPi), sqrt(max(direction.y, 0.0)));
  return textureLod(sky, vec2(uv.x, clamp(uv.y, 0.01, 0.99)), 0.0).rgb;
}
