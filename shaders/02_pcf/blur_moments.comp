// One thread per texel: a box blur along one axis. The first of the two also computes the moments.
// Reads: the shadow map, or the first blur. Writes: blurred.
#include "02_pcf/moments.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2DArray shadowMap;
uniform sampler2D halfBlurred;
uniform bool firstPass;
uniform int radiusTexels;
writeonly uniform image2D blurred;

vec4 loadMoments(ivec2 texel) {
  if (!firstPass) return texelFetch(halfBlurred, texel, 0);
  vec2 warped = warp(lineariseDepth(texelFetch(shadowMap, ivec3(texel, 0), 0).r));
  return vec4(warped, warped * warped);
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  ivec2 axis = firstPass ? ivec2(1, 0) : ivec2(0, 1);
  vec4 sum = vec4(0.0);
  for (int i = -radiusTexels; i <= radiusTexels; ++i) {
    sum += loadMoments(clamp(texel + i * axis, ivec2(0), imageSize(blurred) - 1));
  }
  imageStore(blurred, texel, sum / float(2 * radiusTexels + 1));
}
