// Supplies VIEW: the fragments that this frame drew into the texel under each pixel, from 1 to 16.
#include "09_multi_draw/texel_view.glsl"

layout(std430) readonly buffer Gathered { uint overdraw[]; };

vec3 getTexelColour(uint physicalPage, ivec2 texel) {
  ivec2 point = (texel & (kPageTexels - 1)) / 8;
  uint count = overdraw[256u * physicalPage + uint(point.y * 16 + point.x)];
  return count == 0u ? kNotDrawnColour : getRampColour(log2(float(count)) / 4.0);
}
