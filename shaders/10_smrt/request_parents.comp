// One thread per page with receivers: requests its parents. Reads: receivers. Writes: requests.
#include "10_smrt/request_parents.glsl"

layout(local_size_x = 64) in;

void main() {
  for (uint i = gl_GlobalInvocationID.x; i < receiverPageCount; i += gl_NumWorkGroups.x * 64u)
    requestParentPages(getReceiverBox(i));
}
