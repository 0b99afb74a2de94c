// One thread per occlusion texel: a depth-aware blur over 4 x 4 texels, which removes the noise.
#include "common/occlusion_read.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D rawOcclusion;
writeonly uniform image2D occlusion;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  ivec2 last = textureSize(rawOcclusion, 0) - 1;
  float logDepth = texelFetch(rawOcclusion, min(texel, last), 0).y;
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 16; ++i) {
    vec2 other =
        texelFetch(rawOcclusion, clamp(texel + ivec2(i % 4, i / 4) - 2, ivec2(0), last), 0).xy;
    sum += vec2(other.x, 1.0) * getDepthWeight(other, logDepth);
  }
  imageStore(occlusion, texel, vec4(sum.x / sum.y, logDepth, 0.0, 0.0));
}
