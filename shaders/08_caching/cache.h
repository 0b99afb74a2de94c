// The layers of a cached page, the changes that the CPU uploads in each frame, and the HZB's
// layout.
#pragma once
#include "07_allocation/page_metadata.h"
SHARED_BEGIN

// Static casters are drawn into a layer of their own. The dynamic layer holds the dynamic casters
// merged with it, so whatever makes the static layer dirty makes the dynamic layer dirty too.
const uint kStaticLayer = 2u;

struct MapHistory {
  ivec2 previousOriginPage;
  uint keepsPages;  // 0 if the map's cache key has changed
  uint padding;
};
ASSERT_SIZE(MapHistory, 16)

// The oriented bounding box of a caster, before or after a change.
struct Invalidation {
  vec3 centre;
  uint dirtyLayers;
  vec3 halfX;  // from the centre to the middle of three faces
  uint casterMask;
  vec3 halfY;
  uint instance;
  vec3 halfZ;
  uint padding;
};
ASSERT_SIZE(Invalidation, 64)

// Each physical page has a min-max depth pyramid (HZB): 16 x 16 cells of 8 x 8 texels at mip 0, up
// to one cell for the whole page at mip 4.
const int kHzbCellShift = 3;
const int kHzbMipCount = 5;
const uint kHzbCellsPerPage = 341u;  // 256 + 64 + 16 + 4 + 1

// The first n mips take (1024 - 1024 / 4^n) / 3 cells.
SHARED_FUNCTION uint getHzbCellIndex(uint physicalPage, int mip, ivec2 cell) {
  return physicalPage * kHzbCellsPerPage +
         uint((1024 - (1024 >> (2 * mip))) / 3 + cell.y * (16 >> mip) + cell.x);
}

// The index of the cell, 2^shift texels wide, that contains a virtual texel.
SHARED_FUNCTION uint getHzbIndexOfTexel(uint physicalPage, ivec2 virtualTexel, int shift) {
  return getHzbCellIndex(physicalPage, shift - kHzbCellShift,
                         (virtualTexel & (kPageTexels - 1)) >> shift);
}

// An occlusion test reads cells that are 2^shift texels wide, so that at most 5 x 5 of them cover
// a rectangle whose last texel lies `extent` from its first.
SHARED_FUNCTION int selectOcclusionShift(ivec2 extent) {
  return max(findMSB(max(extent.x, extent.y)) - 1, kHzbCellShift);
}

SHARED_END
