// Supplies CASTER_ALPHA from bindless textures: each texture is a 64-bit handle in a buffer.
// A handle must be the same throughout a draw. It is, since each command draws one instance.
#extension GL_ARB_bindless_texture : require
#include "01_shadow_map/alpha_test.glsl"

layout(std430) readonly buffer AlphaHandles { uvec2 alphaHandles[]; };

float loadAlphaTexel(uint materialIndex, ivec2 texel, int mip, ivec2 mipSize) {
  return texelFetch(sampler2D(alphaHandles[materialIndex]), texel, mip).r;
}
