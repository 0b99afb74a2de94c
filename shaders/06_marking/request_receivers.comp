// One thread per page with receivers: requests it, and the neighbours that a filter could sample.
// This page dilation also covers the pixels that the stride skipped.
// Reads: receivers. Writes: requests.
#include "06_marking/receivers.glsl"
#include "06_marking/requests.glsl"

layout(local_size_x = 64) in;

uniform float dilationTexels;

void main() {
  for (uint i = gl_GlobalInvocationID.x; i < receiverPageCount; i += gl_NumWorkGroups.x * 64u) {
    ReceiverBox box = getReceiverBox(i);
    requestTexels(box.map, box.low - dilationTexels, box.high + dilationTexels);
  }
}
