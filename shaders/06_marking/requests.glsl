// Adds, counts and enumerates the page requests of a set of maps.
#include "04_page_table/maps.glsl"
#include "06_marking/request_bits.glsl"

// Of all the threads that request a page, exactly one finds its bit clear, and that one counts it.
void requestPage(uint mapIndex, ivec2 virtualPage) {
  uint index = getTableIndex(maps[mapIndex], virtualPage);
  uint bit = 1u << (index % 32u);
  if ((atomicOr(requestBits[index / 32u], bit) & bit) == 0u) atomicAdd(requestCounts[mapIndex], 1u);
}

// Requests each page that contains a texel from `low` up to, but not including, `high`.
void requestTexels(uint mapIndex, vec2 low, vec2 high) {
  ivec2 first = max(toTexel(low) >> kPageShift, 0);
  ivec2 last = min((toTexel(ceil(high)) - 1) >> kPageShift, maps[mapIndex].sizePages - 1);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) requestPage(mapIndex, ivec2(x, y));
  }
}

uint countRequestsFromMap(uint firstMap) {
  uint total = 0u;
  // With a constant count the loop unrolls, and the latencies of its loads overlap.
  for (uint map = 0u; map < kMaxMaps; ++map) total += uint(map >= firstMap) * requestCounts[map];
  return total;
}

// Requests the four pages around the camera, whatever is on screen. They are the final fallback of
// every lookup whose own page is unmapped.
void requestCoarsePages(uint mapIndex) {
  vec2 centre = vec2(maps[mapIndex].sizePages * kPageTexels / 2);
  requestTexels(mapIndex, centre - 1.0, centre + 1.0);
}

// A map's range of the page table fills whole words of requestBits.
uint getRequestWordCount(Map map) { return uint(map.sizePages * map.sizePages) / 32u; }

uint getRequestWordIndex(Map map, uint word) { return map.tableOffset / 32u + word; }

// The page of the lowest set bit in a map's word.
ivec2 getPageOfLowestBit(Map map, uint word, uint bits) {
  int index = int(word) * 32 + findLSB(bits);
  return ivec2(index % map.sizePages, index / map.sizePages);
}
