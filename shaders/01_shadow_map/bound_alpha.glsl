// Supplies CASTER_ALPHA from a texture that the CPU binds before each draw.
#include "01_shadow_map/alpha_test.glsl"

uniform sampler2D alphaTexture;

float loadAlphaTexel(uint materialIndex, ivec2 texel, int mip, ivec2 mipSize) {
  return texelFetch(alphaTexture, texel, mip).r;
}
