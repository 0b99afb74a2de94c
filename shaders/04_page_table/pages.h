// The basic types and constants of virtual shadow maps: maps, pages, table entries and the pool.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const int kPageShift = 7;
const int kPageTexels = 1 << kPageShift;               // 128 per side
const int kMaxMapPages = 128;                          // per side
const int kMaxMapTexels = kMaxMapPages * kPageTexels;  // 16384, the largest viewport GL guarantees
const uint kMaxMaps = 32u;
const uint kNoMap = 0xffffffffu;

// One square, virtual depth map. It owns no memory, only a range of the page table.
struct Map {
  mat4 mapFromWorld;  // to (virtual texel x, y, depth); depth is metres toward the light
  ivec2 originPage;   // the absolute page coordinate, in light space, of its page (0, 0)
  int sizePages;
  uint tableOffset;
  float texelMetres;
  uint parent;  // the map with texels twice as wide, or kNoMap
  uint casterMask;
  float lodBias;  // added to the selected level; 1 selects the parent

  // The anchor is the point whose depth is 0. Casters are drawn relative to it.
  ivec3 anchorCell;
  uint padding;
  vec3 anchorOffset;
  uint morePadding;
  ivec2 anchorPage;  // an absolute page coordinate
  vec2 anchorTexel;  // within that page
};
ASSERT_SIZE(Map, 144)

// A virtual page together with the physical page that backs it.
struct MappedPage {
  ivec2 virtualPage;
  uint map;
  uint physicalPage;
};
ASSERT_SIZE(MappedPage, 16)

// A table entry is a physical page in its low 16 bits and flags above. 0 means "no page".
const uint kEntryPageMask = 0xffffu;
const uint kEntryReadable = 1u << 16;

SHARED_FUNCTION uint getTableIndex(Map map, ivec2 virtualPage) {
  return map.tableOffset + uint(virtualPage.y * map.sizePages + virtualPage.x);
}

// The pool is one texture, filled with pages row by row. 2048 pages make 8192 x 4096 texels.
const uint kPoolColumns = 64u;
const uint kMaxPoolPages = kPoolColumns * 128u;

SHARED_FUNCTION ivec2 getPhysicalPageOrigin(uint physicalPage) {
  return ivec2(physicalPage % kPoolColumns, physicalPage / kPoolColumns) * kPageTexels;
}

// The clear value. It decodes to -2.3e18 m: below all geometry, but finite in arithmetic.
const uint kEmptyDepth = 0x22000000u;

SHARED_END
