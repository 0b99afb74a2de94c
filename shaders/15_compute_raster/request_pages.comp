// One work group: turns a clipmap's receivers into its part of the request list. It calls the
// functions that chapters 06, 07 and 10 run as five dispatches.
// Reads: receiverCells, receiverPages. Reads and writes: requestBits and requestCounts, which start
// out cleared, and the pool load. Writes: requestList, convergence.
#include PREFIX_SUM
#include "07_allocation/handle_overflow.glsl"
#include "07_allocation/list_requests.glsl"
#include "10_smrt/request_parents.glsl"
#include "15_compute_raster/work.h"

layout(std430) writeonly buffer Convergence { ConvergenceReport convergence; };
uniform uint firstCoarseMap;
uniform uint coarseMapCount;

// Only a few hundred pages have receivers, so the two loops start in different halves of the work
// group and run in parallel.
void requestPages(uint thread) {
  for (uint i = thread; i < receiverPageCount; i += kGroupThreads) {
    ReceiverBox box = getReceiverBox(i);
    requestTexels(box.map, box.low - dilationTexels, box.high + dilationTexels);
  }
  for (uint i = thread ^ kGroupThreads / 2u; i < receiverPageCount; i += kGroupThreads)
    requestParentPages(getReceiverBox(i));
  if (thread < coarseMapCount) requestCoarsePages(firstCoarseMap + thread);
}

// Neighbouring threads read neighbouring words of all levels together. Coarse levels need not come
// first, because the list is truncated only when overflow handling has left nothing but the
// coarsest.
void listRequests(uint thread) {
  uint wordsPerMap = getRequestWordCount(maps[0]);
  uint threadItemCount = 0u;
  uint nonZeroWords = 0u;  // a bit for each of this thread's words, of which there are at most 16
  for (uint i = thread; i < mapCount * wordsPerMap; i += kGroupThreads) {
    uint requestCount = uint(bitCount(requestBits[getRequestWordIndex(maps[0], i)]));
    threadItemCount += requestCount;
    nonZeroWords |= min(requestCount, 1u) << i / kGroupThreads;
  }

  uint total;
  uint slot = firstListSlot + computeExclusivePrefixSum(threadItemCount, total);
  for (; nonZeroWords != 0u; nonZeroWords &= nonZeroWords - 1u) {
    uint i = thread + uint(findLSB(nonZeroWords)) * kGroupThreads;
    listRequestsOfWord(i / wordsPerMap, i % wordsPerMap, slot);
  }
}

// Reused receivers produce the same requests, and so the same load and LOD bias, in every later
// frame. list_dirty_pages.comp clears isConverged if any page is dirty.
void reportConvergence() {
  bool allGranted = requestedPageCount <= pageBudget &&
                    shiftedLevelCount + thinningStepCount + droppedLevelCount == 0u;
  convergence = ConvergenceReport(allGranted ? receiversReused : 0u, requestedPageCount);
}

// A barrier within a work group costs nanoseconds. One between dispatches drains the whole GPU.
void main() {
  uint thread = gl_LocalInvocationIndex;
  requestPages(thread);
  memoryBarrierBuffer();  // the requests -> overflow handling
  barrier();

  handleOverflow();
  if (thread == 0u) reportConvergence();
  memoryBarrierBuffer();  // the remaining requests and the reserved slots -> the list
  barrier();

  listRequests(thread);
}
