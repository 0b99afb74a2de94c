// Supplies CASTER_ALPHA without bindless textures. All mips of all materials are packed into one
// buffer. Unlike a texture array, that accepts any mix of sizes.
#include "01_shadow_map/alpha_test.glsl"
#include "09_multi_draw/draws.h"

layout(std430) readonly buffer AlphaMipStarts { uint mipStarts[]; };  // kMaxAlphaMips a material
layout(std430) readonly buffer AlphaTexels { uint alphaWords[]; };    // four texels a word

float loadAlphaTexel(uint materialIndex, ivec2 texel, int mip, ivec2 mipSize) {
  uint index =
      mipStarts[materialIndex * kMaxAlphaMips + uint(mip)] + uint(texel.y * mipSize.x + texel.x);
  return unpackUnorm4x8(alphaWords[index / 4u] >> (8u * (index % 4u))).x;
}
