// Supplies VIEW: one level's receiver masks, seen from the sun.
#include "04_page_table/view_parts.glsl"

layout(std430) readonly buffer ReceiverMasks { uvec2 receiverMasks[]; };
layout(std430) readonly buffer ReadCells { uvec2 readCells[]; };
uniform bool maskAll;
uniform bool maskSome;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  int side = min(frame.size.x, frame.size.y);
  vec2 position = (vec2(pixel - (frame.size - side) / 2) + 0.5) / float(side);
  if (!isInUnitSquare(position)) return 0.5 * shaded;

  Map map = maps[getFocusPage().map];
  vec2 inPages = toPageCoordinates(map, position);
  uint entry = loadTableEntry(map, toTexel(inPages));
  vec3 colour = isReadable(entry) ? vec3(0.6) : kUnmappedColour;
  if (isReadable(entry) && (maskAll || maskSome)) {
    ivec2 cell = ivec2(fract(inPages) * 8.0);
    uint bit = 1u << (8 * (cell.y & 3) + cell.x);
    if ((readCells[entry & kEntryPageMask][cell.y / 4] & bit) != 0u) colour = kBlue;
    if ((receiverMasks[entry & kEntryPageMask][cell.y / 4] & bit) != 0u) colour = kOrange;
  }
  return colour * drawThinGrid(inPages, getShownPagesPerSide(map) / float(side));
}
