// One group per map: compacts its request bits into a range of the request list.
// Reads: requests. Writes: requestList.
#include "07_allocation/list_requests.glsl"
#include PREFIX_SUM

void main() {
  uint mapIndex = gl_WorkGroupID.x;
  Map map = maps[mapIndex];
  uvec2 wordRange = getThreadRange(getRequestWordCount(map));

  uint threadItemCount = 0u;
  for (uint word = wordRange.x; word < wordRange.y; ++word) {
    threadItemCount += uint(bitCount(requestBits[getRequestWordIndex(map, word)]));
  }
  uint total;
  uint slot = computeExclusivePrefixSum(threadItemCount, total);

  // Coarser maps have higher indices, and are listed first.
  slot += firstListSlot + countRequestsFromMap(mapIndex + 1u);
  for (uint word = wordRange.x; word < wordRange.y; ++word)
    listRequestsOfWord(mapIndex, word, slot);
}
