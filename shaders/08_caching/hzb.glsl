// Reads the min-max depth pyramid (HZB) of one layer of the pool.
#include "08_caching/cache.h"
#include "08_caching/page_rect.glsl"

layout(std430) readonly buffer Hzb { vec2 hzbCells[]; };  // minimum and maximum depth

// Returns the minimum and maximum depth of the cell, 2^shift texels wide, that contains
// `virtualTexel`.
vec2 loadMinMaxDepth(uint physicalPage, ivec2 virtualTexel, int shift) {
  return hzbCells[getHzbIndexOfTexel(physicalPage, virtualTexel, shift)];
}

// Returns true if the HZB shows every one of `texels` in the page to hold a depth above `depth`.
bool isOccluded(uint physicalPage, Rect texels, float depth) {
  int shift = selectOcclusionShift(texels.last - texels.first);
  for (int y = texels.first.y >> shift; y <= texels.last.y >> shift; ++y) {
    for (int x = texels.first.x >> shift; x <= texels.last.x >> shift; ++x) {
      if (loadMinMaxDepth(physicalPage, ivec2(x, y) << shift, shift).x <= depth) return false;
    }
  }
  return true;
}
