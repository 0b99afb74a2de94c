// Builds and queries the dirty page hierarchy, which tells whether a caster may overlap a dirty
// page.
#include "08_caching/page_rect.glsl"
#include "09_multi_draw/draws.h"

layout(std430) buffer DirtyPageHierarchies { DirtyPageHierarchy dirtyHierarchies[]; };

const int kBaseBlocks = kMaxMapPages >> kBlockShift;

// The mips are contiguous, and the first n of them take (4096 - 4096 / 4^n) / 3 words.
uint getHierarchyWordIndex(int mip, ivec2 node) {
  return uint((4096 - (4096 >> (2 * mip))) / 3 + node.y * (kBaseBlocks >> mip) + node.x);
}

int getLayerShift(uint layer) { return layer == kStaticLayer ? 16 : 0; }

uint getDirtyBits(uint mapIndex, uint layer, int mip, ivec2 node) {
  return (dirtyHierarchies[mapIndex].words[getHierarchyWordIndex(mip, node)] >>
          getLayerShift(layer)) &
         0xffffu;
}

Rect getDirtyBounds(uint mapIndex) {
  int bounds[4] = dirtyHierarchies[mapIndex].bounds;
  return Rect(kMaxMapPages - ivec2(bounds[0], bounds[1]), ivec2(bounds[2], bounds[3]) - 1);
}

Rect getTexelsUnderCaster(uint mapIndex, mat4x3 worldFromBox, vec3 centre, vec3 halfSize) {
  return getTexelsUnderBox(maps[mapIndex], worldFromBox * vec4(centre, 1.0),
                           getHalfAxes(worldFromBox, halfSize), 0.1);
}

// Returns the pages under `texels`, clipped to the bounding rectangle of the map's dirty pages.
Rect getCandidatePages(uint mapIndex, Rect texels) {
  return intersect(getPagesOfTexels(maps[mapIndex], texels), getDirtyBounds(mapIndex));
}

// Takes four reads, whatever the size of `rect`: at some mip it spans at most 2 x 2 words. The test
// is conservative: it has false positives, but no false negatives.
bool mayOverlapDirtyPages(uint mapIndex, uint layer, Rect rect) {
  if (isEmpty(rect)) return false;
  ivec2 first = rect.first >> kBlockShift;
  ivec2 last = rect.last >> kBlockShift;
  int mip = findMSB(max(max(last.x - first.x, last.y - first.y), 1) - 1) + 1;
  first >>= mip;
  last >>= mip;
  return (getDirtyBits(mapIndex, layer, mip, first) | getDirtyBits(mapIndex, layer, mip, last) |
          getDirtyBits(mapIndex, layer, mip, ivec2(first.x, last.y)) |
          getDirtyBits(mapIndex, layer, mip, ivec2(last.x, first.y))) != 0u;
}

// Sets the bit of a page in every mip of its map's hierarchy, for each of `layers`.
void addDirtyPage(uint mapIndex, ivec2 virtualPage, uint layers) {
  ivec2 inBlock = virtualPage & 3;
  uint bit = 1u << (inBlock.y * 4 + inBlock.x);
  uint bits = (layers & kDynamicLayer) != 0u ? bit : 0u;
  if ((layers & kStaticLayer) != 0u) bits |= bit << getLayerShift(kStaticLayer);
  for (int mip = 0; mip < kHierarchyMipCount; ++mip) {
    uint word = getHierarchyWordIndex(mip, virtualPage >> (kBlockShift + mip));
    atomicOr(dirtyHierarchies[mapIndex].words[word], bits);
  }

  ivec4 bounds = ivec4(kMaxMapPages - virtualPage, virtualPage + 1);
  for (int side = 0; side < 4; ++side)
    atomicMax(dirtyHierarchies[mapIndex].bounds[side], bounds[side]);
}
