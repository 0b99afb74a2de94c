// One group per tile of each bin. The depths come from a buffer, and go back there.
#include "15_compute_raster/triangle.glsl"

// Counts the depths that the rasteriser works out, whether or not it reports them as fragments.
uint depthsFound = 0u;
float getCountedSpanDepth(Span span, int column) {
  ++depthsFound;
  return getSpanDepth(span, column);
}
#define getSpanDepth getCountedSpanDepth

#include "15_compute_raster/draw_bin.glsl"

struct Tile {
  uint fragments;
  uint depthsFound;
  float depths[kTileTexels * kTileTexels];
};

layout(std430) buffer Tiles { Tile tiles[]; };

void main() {
  uint tile = gl_WorkGroupID.x * gl_NumWorkGroups.y + gl_WorkGroupID.y;
  MappedPage page = MappedPage(ivec2(0), 0u, gl_WorkGroupID.x);
  for (int i = 0; i < kTexelsPerThread; ++i) {
    ivec2 texel = getThreadTexel(i) - getTileOrigin();
    tileDepths[getIndexInTile(getThreadTexel(i))] =
        encodeDepth(tiles[tile].depths[texel.y * kTileTexels + texel.x]);
  }

  atomicAdd(tiles[tile].fragments, drawBin(page, bins[gl_WorkGroupID.x], kStaticLayer));
  atomicAdd(tiles[tile].depthsFound, depthsFound);

  for (int i = 0; i < kTexelsPerThread; ++i) {
    ivec2 texel = getThreadTexel(i) - getTileOrigin();
    tiles[tile].depths[texel.y * kTileTexels + texel.x] =
        decodeDepth(tileDepths[getIndexInTile(getThreadTexel(i))]);
  }
}
