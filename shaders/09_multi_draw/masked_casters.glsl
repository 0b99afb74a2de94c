// The receiver mask tests that culling applies.
#include "09_multi_draw/receiver_mask.glsl"

layout(std430) readonly buffer ReadCells { uvec2 readCells[]; };
layout(std430) readonly buffer MaskedCasters { uint maskedCasters[]; };  // a bit per instance
uniform bool maskAll;
uniform bool maskSome;

bool isMasked(uint instance) {
  return maskAll || (maskSome && (maskedCasters[instance / 32u] & (1u << instance % 32u)) != 0u);
}

// Returns true if a receiver may read any of `texels` in this page.
bool isReadByReceivers(uint physicalPage, ivec2 page, Rect texels) {
  return (readCells[physicalPage] & getCellMask(page, texels)) != uvec2(0u);
}
