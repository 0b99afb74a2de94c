// One thread per texel of a square: bit i of its answer says whether alphas[i] blocks it.
#include "01_shadow_map/alpha_test.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform ivec2 firstTexel;
layout(std430) readonly buffer Alphas { float alphas[]; };
layout(std430) buffer Blocked { uint blocked[]; };

float testedAlpha;

float loadAlphaTexel(uint materialIndex, ivec2 texel, int mip, ivec2 mipSize) {
  return testedAlpha;
}

void main() {
  CasterFragment fragment = CasterFragment(vec2(0.5), 0u, 0.0);
  uvec2 id = gl_GlobalInvocationID.xy;
  uint bits = 0u;
  for (int i = 0; i < alphas.length(); ++i) {
    testedAlpha = alphas[i];
    if (passesAlphaTest(fragment, firstTexel + ivec2(id))) bits |= 1u << i;
  }
  blocked[id.y * 8u * gl_NumWorkGroups.x + id.x] = bits;
}
