// One thread per block of pixels: marks the page that the lookup of the block's receiver will read.
// Reads: camera depth and normals. Writes: receiver cells and list, which start out zeroed.
#include "06_marking/receivers.glsl"
#include MAP_SELECTION

layout(local_size_x = 8, local_size_y = 8) in;

uniform int stride;

void main() {
  // The sampled pixel's offset differs between adjacent blocks, so that every row and column of the
  // screen is sampled and a thin vertical object is not missed.
  ivec2 block = ivec2(gl_GlobalInvocationID.xy);
  if (receiversReused != 0u || !isOnScreen(block * stride)) return;
  Receiver receiver = loadReceiver(min(block * stride + block.yx % stride, frame.size - 1));
  if (!needsShadowMap(receiver)) return;

  uint mapIndex = selectMap(receiver);
  Map map = maps[mapIndex];
  ivec2 texel = toTexel(toMapSpace(map, receiver.position).xy);
  ivec2 page = texel >> kPageShift;
  if (!hasPage(map, page)) return;  // beyond the last level

  markReceivers(packPage(mapIndex, page), getReceiverBits(texel));
}
