// One thread for each face of an ambient cube: the irradiance on a surface with that normal, from
// the sky and from the sunlit ground and walls around it.
#include "common/atmosphere.glsl"
#include "common/sky.h"
#include "common/sky_image.glsl"

layout(local_size_x = 6) in;

uniform vec3 sunDirection;
uniform sampler2D sky;
uniform int sampleCount;  // a constant would make NVIDIA's compiler spend 0.3 s unrolling
layout(std430) writeonly buffer Light { SkyLight light; };

const vec3 kSurroundings = vec3(0.42, 0.34, 0.25);  // their albedo

void main() {
  uint side = gl_LocalInvocationIndex;
  vec3 facing = vec3(equal(uvec3(side % 3u), uvec3(0, 1, 2))) * (side < 3u ? 1.0 : -1.0);
  vec3 sun = getSunlight(kObserver, sunDirection);
  vec3 bounce =
      kSurroundings * (0.7 * sun * max(sunDirection.y, 0.0) / kPi + readSky(sky, vec3(0, 1, 0)));

  // Sample the sphere uniformly. The lower a direction, the more likely it is to hit the
  // surroundings instead of the sky.

  vec3 sum = vec3(0.0);
  for (int i = 0; i < sampleCount; ++i) {
    float y = 1.0 - 2.0 * (float(i) + 0.5) / float(sampleCount);
    float angle = float(i) * kGoldenAngle;
    vec3 direction = vec3(sqrt(1.0 - y * y) * vec2(cos(angle), sin(angle)), y).xzy;
    vec3 radiance = mix(bounce, readSky(sky, direction), smoothstep(-0.05, 0.7, y));
    sum += radiance * max(dot(direction, facing), 0.0);
  }
  light.ambient[side] = vec4(sum * 4.0 / float(sampleCount), 0.0);
  if (side == 0u) light.sun = vec4(sun, 0.0);
}
