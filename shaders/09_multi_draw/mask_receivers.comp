// One thread per pixel, with no stride: marks the page cell that the pixel's lookup reads.
// Reads: camera depth and normals, table. Writes: receiverMasks, which start out zeroed.
#include "09_multi_draw/receiver_mask.glsl"
#include MAP_SELECTION

layout(local_size_x = 8, local_size_y = 8) in;

layout(std430) buffer ReceiverMasks { uint receiverMasks[]; };  // two words per physical page

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  Receiver receiver = loadReceiver(pixel);
  if (!needsShadowMap(receiver)) return;

  Map map = maps[findMapWithPage(selectMap(receiver), receiver.position)];
  ivec2 texel = toTexel(toMapSpace(map, receiver.position).xy);
  uint entry = loadTableEntry(map, texel >> kPageShift);
  ivec2 cell = (texel >> kMaskCellShift) & 7;
  uint word = 2u * (entry & kEntryPageMask) + uint(cell.y / 4);
  uint bit = 1u << (8 * (cell.y & 3) + cell.x);
  if (isReadable(entry) && (receiverMasks[word] & bit) == 0u) atomicOr(receiverMasks[word], bit);
}
