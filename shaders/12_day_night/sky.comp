// One invocation per texel of the sky's image. Computes the atmosphere's scattering of sunlight and
// moonlight.
// Writes: sky.
#include "12_day_night/lights.glsl"
#include "common/sky_image.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

writeonly uniform image2D sky;

void main() {
  vec3 direction = getSkyDirection((vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(sky)));

  // This term approximates multiple scattering in late twilight. It falls by a factor of 2.5 for
  // each degree that the sun sinks, until only starlight and airglow are left.
  vec3 twilight = vec3(1.0, 1.6, 3.6) * 4e-4 * exp(52.0 * min(skySun.y + 0.03, 0.0));
  vec3 night = vec3(1.0, 1.5, 3.0) * 1e-8;
  vec3 radiance = computeSkyRadiance(direction, skySun) +
                  getMoonIlluminance() * computeSkyRadiance(direction, moonDirection) + twilight +
                  night;
  imageStore(sky, ivec2(gl_GlobalInvocationID.xy), vec4(radiance, 1.0));
}
