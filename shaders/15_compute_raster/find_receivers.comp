// Chapter 06's search for receivers, with the marks of each work group combined in shared memory.
// Otherwise, while the cells are still clear, all threads would contend for atomics on the same few
// words. The first work group also clears the requests, which request_pages.comp fills.
// Reads: camera depth and normals. Writes: receiverCells and receiverPages, which pan_pages.comp
// has cleared; requestBits, requestCounts.

#include "06_marking/receivers.glsl"
#include "06_marking/requests.glsl"
#include MAP_SELECTION

layout(local_size_x = 16, local_size_y = 16) in;

uniform int stride;

// A hash table of pages. A work group finds only a few pages, and on a collision a thread marks the
// buffer directly.
const uint kSlots = 32u;
shared uint pageInSlot[kSlots];
shared uint cellsInSlot[kSlots];

void markInGroup(uint mapIndex, ivec2 texel) {
  uint page = packPage(mapIndex, texel >> kPageShift);
  uint cells = getReceiverBits(texel);
  uint slot = page * 2654435769u >> 27;
  uint storedPage = pageInSlot[slot];
  if (storedPage == kNoMap) storedPage = atomicCompSwap(pageInSlot[slot], kNoMap, page);
  if (storedPage != kNoMap && storedPage != page) {
    markReceivers(page, cells);
  } else if ((cellsInSlot[slot] & cells) != cells) {
    atomicOr(cellsInSlot[slot], cells);
  }
}

void findInBlock(ivec2 block) {
  Receiver receiver = loadReceiver(min(block * stride + block.yx % stride, frame.size - 1));
  if (!isOnScreen(block * stride) || !needsShadowMap(receiver)) return;
  uint mapIndex = selectMap(receiver);
  ivec2 texel = toTexel(toMapSpace(maps[mapIndex], receiver.position).xy);
  if (hasPage(maps[mapIndex], texel >> kPageShift)) markInGroup(mapIndex, texel);
}

void clearRequests() {
  if (gl_LocalInvocationIndex < kMaxMaps) requestCounts[gl_LocalInvocationIndex] = 0u;
  for (uint i = gl_LocalInvocationIndex; i < mapCount * getRequestWordCount(maps[0]); i += 256u)
    requestBits[getRequestWordIndex(maps[0], i)] = 0u;
}

void main() {
  if (gl_WorkGroupID.xy == uvec2(0u)) clearRequests();

  uint thread = gl_LocalInvocationIndex;
  if (thread < kSlots) {
    pageInSlot[thread] = kNoMap;
    cellsInSlot[thread] = 0u;
  }
  barrier();
  if (receiversReused == 0u) findInBlock(ivec2(gl_GlobalInvocationID.xy));
  barrier();
  // llvmpipe loads before it evaluates the condition, so every thread's index must be in bounds.
  uint slot = thread % kSlots;
  if (thread < kSlots && cellsInSlot[slot] != 0u)
    markReceivers(pageInSlot[slot], cellsInSlot[slot]);
}
