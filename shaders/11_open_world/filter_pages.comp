// One work group per quarter of a physical page. Converts a distant page's depths to moments, and
// applies a separable blur. The border is read from the neighbouring pages through the page table.
// Reads: pages, table, pool. Writes: moments, neighbourhoods.
#include "04_page_table/depth.glsl"
#include "07_allocation/page_metadata.glsl"
#include "11_open_world/moments.glsl"

const int kTileSide = kMomentsPerPage / 2;
const int kPaddedSide = kTileSide + 2;  // with a border of one texel
const int kThreads = 256;
layout(local_size_x = kThreads) in;

uniform usampler2D pool;

writeonly uniform image2D moments;
// For each work group: a mask of the 3 x 3 pages that were readable when it last ran, or 0.
layout(std430) buffer Neighbourhoods { uint neighbourhoods[]; };

shared vec2 unfiltered[kPaddedSide * kPaddedSide];
shared vec2 blurredAlongX[kTileSide * kPaddedSide];

// Returns true if the page or a neighbour has been drawn, mapped or unmapped.
bool checkNeighbours(PhysicalPageMetadata page, uint previousMask, out uint neighbourMask) {
  neighbourMask = 0u;
  if (page.age > 0u || maps[getMapIndex(page)].texelMetres < prefilterTexelMetres) return false;
  bool drawn = false;
  for (int i = 0; i < 9; ++i) {
    uint entry =
        loadTableEntry(maps[getMapIndex(page)], page.virtualPage + ivec2(i % 3, i / 3) - 1);
    if (!isReadable(entry)) continue;
    neighbourMask |= 1u << i;
    drawn = drawn || pages[entry & kEntryPageMask].drawnLayers != 0u;
  }
  return drawn || neighbourMask != previousMask;
}

// Where a neighbour is missing, the lookup clamps to the page's edge. An empty texel is given a
// depth of -1e5 metres.
vec2 loadTexelMoments(PhysicalPageMetadata page, ivec2 inPage) {
  ivec2 origin = page.virtualPage * kPageTexels;
  PhysicalTexel texel = translateTexel(maps[getMapIndex(page)], origin + inPage);
  if (!texel.found)
    texel = translateTexel(maps[getMapIndex(page)], origin + clamp(inPage, 0, kPageTexels - 1));
  return vec2(max(decodeDepth(texelFetch(pool, texel.xy, 0).r), -1e5), 0.0);
}

vec2 loadQuadMoments(PhysicalPageMetadata page, ivec2 first) {
  return mixMoments(
      mixMoments(loadTexelMoments(page, first), loadTexelMoments(page, first + ivec2(1, 0)), 0.5),
      mixMoments(loadTexelMoments(page, first + ivec2(0, 1)), loadTexelMoments(page, first + 1),
                 0.5),
      0.5);
}

// A three-tap filter with the weights 1/6, 4/6 and 1/6.
vec2 blurMoments(vec2 previous, vec2 middle, vec2 next) {
  return mixMoments(middle, mixMoments(previous, next, 0.5), 1.0 / 3.0);
}

void main() {
  uint physicalPage = gl_WorkGroupID.x;
  uint group = 4u * physicalPage + gl_WorkGroupID.y;
  int thread = int(gl_LocalInvocationIndex);
  PhysicalPageMetadata page = pages[physicalPage];
  if (getMapIndex(page) >= mapCount) return;  // the whole group returns together
  uint neighbourMask;
  bool outdated = checkNeighbours(page, neighbourhoods[group], neighbourMask);
  ivec2 origin = kTileSide * ivec2(gl_WorkGroupID.y % 2u, gl_WorkGroupID.y / 2u);

  for (int i = thread; outdated && i < kPaddedSide * kPaddedSide; i += kThreads)
    unfiltered[i] =
        loadQuadMoments(page, 2 * (origin + ivec2(i % kPaddedSide, i / kPaddedSide) - 1));
  memoryBarrierBuffer();  // every invocation's read of the neighbour mask -> the write below
  barrier();
  if (thread == 0) neighbourhoods[group] = neighbourMask;

  for (int i = thread; outdated && i < kTileSide * kPaddedSide; i += kThreads) {
    int left = min(i / kTileSide, kPaddedSide - 1) * kPaddedSide + i % kTileSide;
    blurredAlongX[i] = blurMoments(unfiltered[left], unfiltered[left + 1], unfiltered[left + 2]);
  }
  barrier();

  for (int i = thread; outdated && i < kTileSide * kTileSide; i += kThreads) {
    // llvmpipe loads before it tests the loop condition, so every index must stay in bounds.
    int firstTap = i % (kTileSide * kTileSide);
    imageStore(
        moments,
        getPhysicalPageOrigin(physicalPage) / 2 + origin + ivec2(i % kTileSide, i / kTileSide),
        vec4(blurMoments(blurredAlongX[firstTap], blurredAlongX[firstTap + kTileSide],
                         blurredAlongX[firstTap + 2 * kTileSide]),
             0.0, 0.0));
  }
}
