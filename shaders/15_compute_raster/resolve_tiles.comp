// One work group per tile of each dirty page: draws the binned triangles, merges the static layer
// into the dynamic layer, and builds the HZBs of both. Each texel is read once and written once.
// Reads: dirtyPages, binned, vertices, alpha. Reads and writes: bins, pool, staticPool, both HZBs.

#include "08_caching/caster_layers.glsl"
#include "15_compute_raster/draw_bin.glsl"
#include "15_compute_raster/layered_hzb.glsl"
#include "common/counters.glsl"

uniform uint fragmentsCounter;
uniform uint mergedCounter;

shared uint minDepthOfCell[16];
shared uint maxDepthOfCell[16];

ivec2 unpack2x2(int index) { return ivec2(index & 1, index >> 1); }

vec2 uniteMinMax(vec2 a, vec2 b) { return vec2(min(a.x, b.x), max(a.y, b.y)); }

vec2 loadSharedCell(ivec2 cell) {
  return vec2(decodeDepth(minDepthOfCell[cell.y * 4 + cell.x]),
              decodeDepth(maxDepthOfCell[cell.y * 4 + cell.x]));
}

// Reduces 4 x 4 `cells` that are 2^shift texels wide, and stores the next two mips.
void storeTwoMips(uint layer, uint physicalPage, vec2 cells[16], ivec2 origin, int shift) {
  vec2 totalMinMax = cells[0];
  for (int quarter = 0; quarter < 4; ++quarter) {
    int first = 8 * (quarter / 2) + 2 * (quarter % 2);
    vec2 quarterMinMax = uniteMinMax(uniteMinMax(cells[first], cells[first + 1]),
                                     uniteMinMax(cells[first + 4], cells[first + 5]));
    storeHzbCell(layer, physicalPage, origin + (unpack2x2(quarter) << shift + 1), shift + 1,
                 quarterMinMax);
    totalMinMax = uniteMinMax(totalMinMax, quarterMinMax);
  }
  storeHzbCell(layer, physicalPage, origin, shift + 2, totalMinMax);
}

// Stores the three mips that lie within a tile, from each thread's minimum and maximum encoded
// depth. Every thread must call it.
void storeTileHzb(uint layer, uint physicalPage, uint minEncodedDepth, uint maxEncodedDepth) {
  uint thread = gl_LocalInvocationIndex;

  if (thread < 16u) {
    minDepthOfCell[thread] = 0xffffffffu;
    maxDepthOfCell[thread] = 0u;
  }
  barrier();
  atomicMin(minDepthOfCell[getThreadCell()], minEncodedDepth);
  atomicMax(maxDepthOfCell[getThreadCell()], maxEncodedDepth);
  barrier();

  if (thread < 16u) {
    ivec2 cell = unpack4x4(thread);
    storeHzbCell(layer, physicalPage, getTileOrigin() + 8 * cell, kHzbCellShift,
                 loadSharedCell(cell));
  }
  if (thread == 0u) {
    vec2 cells[16];
    for (uint i = 0u; i < 16u; ++i) cells[i] = loadSharedCell(unpack4x4(i));
    storeTwoMips(layer, physicalPage, cells, getTileOrigin(), kHzbCellShift);
  }
  barrier();
}

// Stores the two coarsest mips. One thread calls it, after all the page's tiles have stored theirs.
void storePageHzb(uint layer, uint physicalPage) {
  vec2 cells[16];
  for (uint i = 0u; i < 16u; ++i)
    cells[i] = loadHzbCell(layer, physicalPage, kTileTexels * unpack4x4(i), kPageShift - 2);
  storeTwoMips(layer, physicalPage, cells, ivec2(0), kPageShift - 2);
}

// Draws a layer's large triangles over what the tile holds, and stores the result.
uint resolveLayer(MappedPage page, Bin bin, uint layer) {
  uint fragments = (bin.layers & layer) != 0u ? drawBin(page, bin, layer) : 0u;
  uint minEncodedDepth = 0xffffffffu;
  uint maxEncodedDepth = 0u;
  for (int i = 0; i < kTexelsPerThread; ++i) {
    uint depth = tileDepths[getIndexInTile(getThreadTexel(i))];
    storeTexel(layer, getThreadPoolTexel(page.physicalPage, i), depth);
    minEncodedDepth = min(minEncodedDepth, depth);
    maxEncodedDepth = max(maxEncodedDepth, depth);
  }
  storeTileHzb(layer, page.physicalPage, minEncodedDepth, maxEncodedDepth);
  return fragments;
}

// Work groups cannot synchronise, so the last one to finish completes the page's HZBs.
void resolvePageIfLast(MappedPage page, Bin bin) {
  memoryBarrierBuffer();
  if (atomicAdd(bins[page.physicalPage].resolvedTileCount, 1u) % kPageTiles != kPageTiles - 1u)
    return;
  memoryBarrierBuffer();  // the count -> the reading of the other tiles' HZB cells
  addToCounter(mergedCounter, useStaticLayer ? 1u : 0u);
  for (uint remaining = bin.drawnLayers; remaining != 0u; remaining &= remaining - 1u)
    storePageHzb(1u << findLSB(remaining), page.physicalPage);
}

void resolveTile(MappedPage page, Bin bin) {
  uint dynamicDepths[kTexelsPerThread];
  for (int i = 0; i < kTexelsPerThread; ++i) {
    dynamicDepths[i] = loadTexel(kDynamicLayer, getThreadPoolTexel(page.physicalPage, i));
    tileDepths[getIndexInTile(getThreadTexel(i))] =
        useStaticLayer ? loadTexel(kStaticLayer, getThreadPoolTexel(page.physicalPage, i))
                       : kEmptyDepth;
  }

  uint fragments = 0u;
  for (uint layer = 1u << findMSB(bin.drawnLayers); layer != 0u; layer >>= 1) {
    // The dynamic layer starts from the static layer's result, which merges the two.
    if (layer == kDynamicLayer) {
      for (int i = 0; i < kTexelsPerThread; ++i)
        atomicMax(tileDepths[getIndexInTile(getThreadTexel(i))], dynamicDepths[i]);
    }
    fragments += resolveLayer(page, bin, layer);
  }
  countPerGroup(fragmentsCounter, fragments);
  if (gl_LocalInvocationIndex == 0u) resolvePageIfLast(page, bin);
}

void main() {
  // They are read once, since the compiler must assume that a buffer changes at every barrier.
  MappedPage page = dirtyPages[gl_WorkGroupID.x];
  Bin bin = bins[page.physicalPage];
  if (drawPass == 0u || bin.drawnInPostPass != 0u) resolveTile(page, bin);
}
