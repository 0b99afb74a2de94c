// The min-max depth pyramids (HZB) of both layers, for passes that select the layer at run time.
#include "08_caching/cache.h"

layout(std430) coherent buffer Hzb { vec2 dynamicCells[]; };  // minimum, maximum
layout(std430) coherent buffer StaticHzb { vec2 staticCells[]; };

// The cell is 2^shift texels wide, and contains `texel`.
vec2 loadHzbCell(uint layer, uint physicalPage, ivec2 texel, int shift) {
  uint cell = getHzbIndexOfTexel(physicalPage, texel, shift);
  return layer == kStaticLayer ? staticCells[cell] : dynamicCells[cell];
}

void storeHzbCell(uint layer, uint physicalPage, ivec2 texel, int shift, vec2 minMax) {
  uint cell = getHzbIndexOfTexel(physicalPage, texel, shift);
  if (layer == kStaticLayer) {
    staticCells[cell] = minMax;
  } else {
    dynamicCells[cell] = minMax;
  }
}
