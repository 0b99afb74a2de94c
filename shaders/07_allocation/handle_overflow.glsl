// Overflow handling: while the requests exceed the page budget, moves requests to coarser maps,
// where up to four become one. A full pool thus lowers the shadows' resolution and leaves no holes.
#include "06_marking/requests.glsl"
#include "07_allocation/lists.glsl"
#include "07_allocation/pool_load.glsl"
#include "common/counters.glsl"

uniform uint requestedCounter;
uniform uint unservedCounter;

shared uint originalRequests[kMaxMaps];
shared uint totalRequestCount;
shared uint requestedMapCount;

bool isFirstInvocation() { return gl_LocalInvocationIndex == 0u; }

void countRequests() {
  totalRequestCount = countRequestsFromMap(0u);
  requestedMapCount = 0u;
  for (uint map = 0u; map < kMaxMaps; ++map) requestedMapCount += min(requestCounts[map], 1u);
}

// Replaces the requests of maps[mapIndex] by requests of its parent. Every thread of the group must
// call it.
void moveToParent(uint mapIndex) {
  Map map = maps[mapIndex];
  uint words = map.parent == kNoMap ? 0u : getRequestWordCount(map);
  for (uint word = gl_LocalInvocationIndex; word < words; word += gl_WorkGroupSize.x) {
    uint bits = atomicExchange(requestBits[getRequestWordIndex(map, word)], 0u);
    for (; bits != 0u; bits &= bits - 1u) {
      vec2 centre = (vec2(getPageOfLowestBit(map, word, bits)) + 0.5) * float(kPageTexels);
      requestPage(map.parent, toTexel(convertTexel(map, maps[map.parent], centre)) >> kPageShift);
    }
  }
  memoryBarrierBuffer();
  barrier();
  if (isFirstInvocation() && words > 0u) {
    addToCounter(unservedCounter, originalRequests[mapIndex]);
    originalRequests[mapIndex] = 0u;
    requestCounts[mapIndex] = 0u;
    countRequests();
  }
  memoryBarrierBuffer();
  barrier();
}

// Applies hysteresis: a step that was applied in the last frame is skipped only when the requests
// have fallen to 7/8 of `limit`. Otherwise the image could alternate between two resolutions.
bool exceedsLimit(uint limit, bool wasApplied) {
  return totalRequestCount > (wasApplied ? limit * 7u / 8u : limit);
}

// Every thread of one group must call it.
void handleOverflow() {
  uint previousShiftCount = shiftedLevelCount;
  uint previousThinningCount = thinningStepCount;
  uint previousDroppedCount = droppedLevelCount;
  if (gl_LocalInvocationIndex < mapCount)
    originalRequests[gl_LocalInvocationIndex] = requestCounts[gl_LocalInvocationIndex];
  if (isFirstInvocation()) countRequests();
  memoryBarrierBuffer();  // all reads of the last frame's step counts -> their update
  barrier();
  uint requested = totalRequestCount;

  // Severe overflow: shift every map's requests to its parent, which coarsens near and far shadows
  // equally. That helps until each map has only the few pages around the camera. Then thinning
  // drops every second map, and every second one of the rest, so that a long view keeps both its
  // near shadows and its far ones.
  uint severeOverflowLimit = 2u * pageBudget;
  uint shifts = 0u;
  for (; shifts < 4u && exceedsLimit(max(severeOverflowLimit, 5u * requestedMapCount),
                                     shifts < previousShiftCount);
       ++shifts) {
    for (uint map = mapCount; map-- > 0u;) moveToParent(map);
  }
  bool manyMaps =
      requestedMapCount > 6u &&
      exceedsLimit(shifts > 0u ? pageBudget : pageBudget * 5u / 4u, previousThinningCount > 0u);
  uint thinnings = 0u;
  for (; manyMaps && thinnings < 3u && exceedsLimit(pageBudget, thinnings < previousThinningCount);
       ++thinnings) {
    for (uint map = 0u; map < mapCount; ++map) {
      if (map % (2u << thinnings) != 0u) moveToParent(map);
    }
  }

  // Remaining overflow: drop maps, finest first, until the requests fit the page budget.
  uint droppedCount = 0u;
  for (; droppedCount < mapCount && exceedsLimit(pageBudget, droppedCount < previousDroppedCount);
       ++droppedCount)
    moveToParent(droppedCount);

  if (isFirstInvocation()) {
    requestedPageCount = requested;
    shiftedLevelCount = shifts;
    thinningStepCount = thinnings;
    droppedLevelCount = droppedCount;
    addToCounter(requestedCounter, requested);
    // If the coarsest map alone exceeds the page budget, the excess requests are not listed.
    if (totalRequestCount > pageBudget)
      addToCounter(unservedCounter, totalRequestCount - pageBudget);

    // Reserve a range of the request list for the requests that remain.
    grantedPageCount = min(totalRequestCount, pageBudget);
    firstListSlot = listedRequestCount;
    listedRequestCount += grantedPageCount;
  }
}
