// Selects the clipmap level for a receiver. Marking and lookup both call it: if they disagreed,
// some pages would be drawn but never sampled, and others sampled but never drawn.
#include "04_page_table/maps.glsl"
#include "common/receiver.glsl"

// The level `steps` coarser, or the last one.
uint getCoarserMap(uint mapIndex, int steps) { return min(mapIndex + uint(steps), mapCount - 1u); }

// The outermost pages are excluded, so that a filter around the point stays inside the level.
bool containsPoint(Map map, vec3 world) {
  vec2 fromCentre =
      abs(toMapSpace(map, world).xy / float(kPageTexels) - 0.5 * float(map.sizePages));
  return max(fromCentre.x, fromCentre.y) < 0.5 * float(map.sizePages) - 1.0;
}

uint selectLevel(Receiver receiver) {
  // Texels double from level to level, so a logarithm finds the coarsest whose texel is no larger
  // than the pixel. At 1080p a pixel 10 m away is 10.7 mm wide and gets level 12's 10 mm texels.
  float pixelMetres = getPixelMetres(receiver.viewDepth);
  uint index =
      getCoarserMap(0u, int(max(log2(pixelMetres / maps[0].texelMetres) + maps[0].lodBias, 0.0)));

  // With a narrow field of view, the level that matches the pixel may not contain the receiver.
  while (index + 1u < mapCount && !containsPoint(maps[index], receiver.position)) ++index;
  return index;
}
