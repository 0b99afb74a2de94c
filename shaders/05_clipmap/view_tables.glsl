// Supplies VIEW: the middle of every level's page table, six to a row, finest first.
#include "04_page_table/view_parts.glsl"

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  const ivec2 kGrid = ivec2(6, 3);
  int side = max(min(frame.size.x / kGrid.x, frame.size.y / kGrid.y), 1);
  vec2 position = (vec2(pixel - (frame.size - kGrid * side) / 2) + 0.5) / float(side);
  ivec2 cell = ivec2(floor(position));
  uint index = uint((kGrid.y - 1 - cell.y) * kGrid.x + cell.x);
  vec2 inTable = (fract(position) - 0.03) / 0.94;
  if (any(greaterThanEqual(uvec2(cell), uvec2(kGrid))) || index >= mapCount ||
      !isInUnitSquare(inTable))
    return 0.5 * shaded;

  Map map = maps[index];
  vec2 inPages = toPageCoordinates(map, inTable);
  uint entry = loadTableEntry(map, toTexel(inPages));
  vec3 colour = entry == 0u ? kUnmappedColour : isReadable(entry) ? kSkyBlue : kPurple;
  return colour * drawThinGrid(inPages, getShownPagesPerSide(map) / (0.94 * float(side)));
}
