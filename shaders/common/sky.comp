// One thread per texel of the sky's image. It runs only when the sun has moved.
#include "common/atmosphere.glsl"
#include "common/sky_image.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform vec3 sunDirection;
writeonly uniform image2D sky;

void main() {
  vec2 uv = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(sky));
  const vec3 kNight = vec3(2e-4, 3e-4, 6e-4);
  imageStore(sky, ivec2(gl_GlobalInvocationID.xy),
             vec4(computeSkyRadiance(getSkyDirection(uv), sunDirection) + kNight, 1.0));
}
