// Helper functions for the debug views of pages.
#include "04_page_table/depth.glsl"
#include "04_page_table/table.glsl"
#include "common/palette.glsl"
#include "common/receiver.glsl"
#include MAP_SELECTION

uniform uint poolPages;
uniform ivec2 inspectedPixel;  // negative if there is none

// 1 inside a cell, and darker on the line around it.
float drawGridLines(vec2 position, float width) {
  vec2 inside = fract(position);
  return min(inside.x, inside.y) < width ? 0.35 : 1.0;
}

// Lines one pixel wide, or none if the cells are at most five pixels wide.
float drawThinGrid(vec2 inCells, float cellsPerPixel) {
  return cellsPerPixel < 0.2 ? drawGridLines(inCells, cellsPerPixel) : 1.0;
}

bool isInUnitSquare(vec2 position) { return floor(position) == vec2(0.0); }

uint findSampledMap(Receiver receiver) {
  return findMapWithPage(selectMap(receiver), receiver.position);
}

// The page under the inspected pixel, or else under one a little below the middle of the screen.
MappedPage getFocusPage() {
  Receiver focus = loadReceiver(inspectedPixel.x >= 0 ? inspectedPixel : frame.size / ivec2(2, 3));
  uint index = focus.sky ? mapCount / 2u : findSampledMap(focus);
  ivec2 page = toTexel(toMapSpace(maps[index], focus.position).xy) >> kPageShift;
  uint entry = loadTableEntry(maps[index], page);
  return MappedPage(page, index, isReadable(entry) ? entry & kEntryPageMask : ~0u);
}

// Pages are requested only near the centre of a clipmap level, so views show this many per side.
float getShownPagesPerSide(Map map) {
  return float(mapCount == 1u ? map.sizePages : 2 * (frame.size.y / 64 + 3));
}

vec2 toPageCoordinates(Map map, vec2 position) {
  return (position - 0.5) * getShownPagesPerSide(map) + 0.5 * float(map.sizePages);
}

// Bands of depth, 16 m apart, make the stored surfaces visible.
float shadeDepth(uint stored) {
  return stored > kEmptyDepth ? 0.45 + 0.55 * fract(decodeDepth(stored) / 16.0) : 0.3;
}

// The physical page and pool texel at a position in a square grid of the first `count` pages.
struct PoolLocation {
  uint physicalPage;
  ivec2 texel;
  float grid;
};

PoolLocation getPoolLocation(vec2 position, uint count, int sidePixels) {
  float columns = ceil(sqrt(float(count)));
  vec2 inPages = position * columns;
  uint page = uint(inPages.y) * uint(columns) + uint(inPages.x);
  return PoolLocation(page,
                      getPhysicalPageOrigin(page) + ivec2(fract(inPages) * float(kPageTexels)),
                      drawThinGrid(inPages, columns / float(sidePixels)));
}
