// Draws the large triangles in a page's bin into one tile, whose depths are in shared memory.
#include "15_compute_raster/caster_triangle.glsl"
#include "15_compute_raster/tile.glsl"

// Each row has one word of padding, so that a column's texels lie in different banks of shared
// memory.
shared uint tileDepths[kTileTexels * (kTileTexels + 1)];
int getIndexInTile(ivec2 texel) { return (texel.y & 31) * (kTileTexels + 1) + (texel.x & 31); }

// The threads that share a triangle's rows.
const uint kRowThreads = 32u;

// A bin is filtered in chunks. The triangles whose boxes overlap this tile are then fetched in
// batches, one per thread, so that all threads have work at every step.
const uint kChunkSize = 8u * kTileThreads;
shared uint candidateCount;
shared uint candidates[kChunkSize];
shared uint batchCount;
shared uint batchTexels[kTileThreads];
shared CasterTriangle batch[kTileThreads];

Rect clipToTile(uint packedTexels) {
  return intersect(unpackRect(packedTexels),
                   Rect(getTileOrigin(), getTileOrigin() + kTileTexels - 1));
}

void addToBatch(BinnedTriangle entry, MappedPage page) {
  CasterTriangle triangle =
      fetchTriangle(entry.instance, entry.firstIndex, loadBinnedTarget(entry, page));
  if (!mayCover(triangle.geometry, clipToTile(entry.texels))) return;
  uint slot = atomicAdd(batchCount, 1u);
  batchTexels[slot] = packRect(clipToTile(entry.texels));
  batch[slot] = triangle;
}

uint drawRows(uint slot, int firstRow) {
  Triangle triangle = batch[slot].geometry;
  Rect box = unpackRect(batchTexels[slot]);
  bool opaque = batch[slot].material == kNotAlphaTested;
  uint fragments = 0u;
  for (int y = box.first.y + firstRow; y <= box.last.y; y += int(kRowThreads)) {
    Span span = computeSpan(triangle, y, box);
    fragments += uint(max(span.last - span.first + 1, 0));
    int row = getIndexInTile(ivec2(0, y)) - getTileOrigin().x;
    if (opaque) {
      // Several texels at a time, so that their arithmetic overlaps. The last may be drawn again.
      for (int first = span.first; first <= span.last; first += 4) {
        for (int i = 0; i < 4; ++i) {
          int x = min(first + i, span.last);
          atomicMax(tileDepths[row + x], encodeDepth(getSpanDepth(span, x)));
        }
      }
      continue;
    }
    // Alpha is read only where the triangle passes the depth test.
    for (int x = span.first; x <= span.last; ++x) {
      uint depth = encodeDepth(getSpanDepth(span, x));
      if (depth > tileDepths[row + x] && passesAlphaTestAt(batch[slot], ivec2(x, y)))
        atomicMax(tileDepths[row + x], depth);
    }
  }
  return fragments;
}

uint drawCandidates(MappedPage page) {
  uint thread = gl_LocalInvocationIndex;

  uint fragments = 0u;
  for (uint first = 0u, end = candidateCount; first < end; first += kTileThreads) {
    if (thread == 0u) batchCount = 0u;
    barrier();
    if (first + thread < end) addToBatch(binned[candidates[first + thread]], page);
    barrier();
    for (uint slot = thread / kRowThreads; slot < batchCount; slot += kTileThreads / kRowThreads)
      fragments += drawRows(slot, int(thread % kRowThreads));
    barrier();
  }
  return fragments;
}

// Every thread must call it. Returns the number of fragments that this thread generated.
uint drawBin(MappedPage page, Bin bin, uint layer) {
  uint start = bin.slot * getBinCapacity();
  uint end = start + min(drawPass == 0u ? bin.count[0] : bin.count[1], getBinCapacity());
  uint fragments = 0u;
  for (uint first = start; first < end; first += kChunkSize) {
    if (gl_LocalInvocationIndex == 0u) candidateCount = 0u;
    barrier();
    for (uint i = first + gl_LocalInvocationIndex; i < min(first + kChunkSize, end);
         i += kTileThreads) {
      uint texels = binned[i].texels;
      if (texels >> kLayerShift == layer && !isEmpty(clipToTile(texels)))
        candidates[atomicAdd(candidateCount, 1u)] = i;
    }
    barrier();
    fragments += drawCandidates(page);
    barrier();
  }
  return fragments;
}
