// Iterates over the lights that illuminate a pixel, in slot order.
//
//   LightIterator iterator = beginLightIteration(pixel);
//   while (advanceToNextLight(iterator, position)) use(iterator.slot);
#include "14_local_lights/light_maps.h"
#include "common/local_light.glsl"

layout(std430) buffer LightGrid { uint gridWords[]; };

uniform uint gridSlots;  // the number of light slots when the grid was built

uint getWordsPerCell() { return (gridSlots + 31u) / 32u; }

uint getFirstGridWord(ivec2 pixel) {
  ivec2 cell = pixel / kGridPixels;
  int columns = (frame.size.x + kGridPixels - 1) / kGridPixels;
  return uint(cell.y * columns + cell.x) * getWordsPerCell();
}

struct LightIterator {
  uint firstWord;
  uint wordsRead;
  uint bits;  // the unvisited bits of the current word
  uint slot;
};

LightIterator beginLightIteration(ivec2 pixel) {
  return LightIterator(getFirstGridWord(pixel), 0u, 0u, 0u);
}

// Advances to the next light in the pixel's cell. All threads in one cell get the same light.
bool advanceInCell(inout LightIterator iterator) {
  while (iterator.bits == 0u && iterator.wordsRead < getWordsPerCell())
    iterator.bits = gridWords[iterator.firstWord + iterator.wordsRead++];
  if (iterator.bits == 0u) return false;
  iterator.slot = 32u * (iterator.wordsRead - 1u) + uint(findLSB(iterator.bits));
  iterator.bits &= iterator.bits - 1u;
  return true;
}

bool advanceToNextLight(inout LightIterator iterator, vec3 position) {
  bool found = false;
  while (!found && advanceInCell(iterator))
    found = isInLightVolume(localLights[iterator.slot], position);
  return found;
}
