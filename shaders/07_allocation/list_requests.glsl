// Converts request bits into elements of the request list.
#include "06_marking/requests.glsl"
#include "07_allocation/lists.glsl"
#include "07_allocation/page_metadata.glsl"

// Lists the requests in one word of a map's request bits from `slot` on, and advances `slot`.
// Overflow handling has reserved the slots from firstListSlot up to listedRequestCount.
void listRequestsOfWord(uint mapIndex, uint word, inout uint slot) {
  Map map = maps[mapIndex];
  uint bits = requestBits[getRequestWordIndex(map, word)];
  for (uint end = min(listedRequestCount, poolPages); bits != 0u && slot < end; bits &= bits - 1u) {
    ivec2 page = getPageOfLowestBit(map, word, bits);
    requestList[slot++] = PageRequest(page, firstOwner + mapIndex, getTableIndex(map, page));
  }
}
