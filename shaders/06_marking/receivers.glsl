// The pages that contain a visible surface, and the approximate position of that surface in each.
#include "04_page_table/maps.glsl"

// A page has 16 columns and 16 rows of 8 texels each. One word records which columns (low half) and
// which rows (high half) contain a receiver.
const int kReceiverCellTexels = 8;

layout(std430) buffer ReceiverCells { uint receiverCells[]; };  // one word per virtual page

// The list has one slot for each virtual page, so it cannot overflow.
layout(std430) buffer ReceiverList {
  uint receiverPageCount;
  uint receiversReused;  // 1 if the receivers are those of the last frame, and still valid
  float receiversLodBias;
  uint receiverPages[];  // see packPage
};

// The index in receiverCells of a page, which is given as packPage writes it.
uint getReceiverIndex(uint page) {
  return getTableIndex(maps[unpackMap(page)], unpackPage(page)) - maps[0].tableOffset;
}

// The bits of the column and the row of a page that contain a virtual texel.
uint getReceiverBits(ivec2 texel) {
  ivec2 cell = (texel & (kPageTexels - 1)) / kReceiverCellTexels;
  return (1u << cell.x) | (0x10000u << cell.y);
}

// Thousands of pixels share a page. Nearly all of them find their bits set and skip the atomic, and
// the first one to mark a page appends it to the list.
void markReceivers(uint page, uint cells) {
  uint index = getReceiverIndex(page);
  if ((receiverCells[index] & cells) != cells && atomicOr(receiverCells[index], cells) == 0u)
    receiverPages[atomicAdd(receiverPageCount, 1u)] = page;
}

// Clears the last frame's receivers, unless they are still valid. In a still frame they are, and
// marking again would only request a stray page now and then, as the jitter of anti-aliasing moves
// the samples. Every thread of one group of `threadCount` must call it.
void clearReceivers(bool isStillFrame, uint threadCount) {
  bool keep = isStillFrame && receiversLodBias == maps[0].lodBias;
  uint count = keep ? 0u : receiverPageCount;
  for (uint i = gl_LocalInvocationIndex; i < count; i += threadCount)
    receiverCells[getReceiverIndex(receiverPages[i])] = 0u;

  memoryBarrierBuffer();  // every thread's read of the count -> its reset
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    receiverPageCount -= count;
    receiversReused = keep ? 1u : 0u;
    receiversLodBias = maps[0].lodBias;
  }
}

// Texels of one map that enclose the receivers in a page.
struct ReceiverBox {
  uint map;
  vec2 low;
  vec2 high;
};

ReceiverBox getReceiverBox(uint listIndex) {
  uint mapIndex = unpackMap(receiverPages[listIndex]);
  ivec2 page = unpackPage(receiverPages[listIndex]);
  uint cells = receiverCells[getReceiverIndex(receiverPages[listIndex])];
  uvec2 columnsAndRows = uvec2(cells & 0xffffu, cells >> 16);
  ivec2 pageOrigin = page * kPageTexels;
  return ReceiverBox(mapIndex, vec2(pageOrigin + findLSB(columnsAndRows) * kReceiverCellTexels),
                     vec2(pageOrigin + (findMSB(columnsAndRows) + 1) * kReceiverCellTexels));
}
