// For the `casters` view: lists the dynamic casters.
#include "08_caching/dynamic_list.glsl"

layout(local_size_x = 64) in;

void main() {
  uint count = uint(min(instances.length(), casterLayers.length()));
  for (uint i = gl_GlobalInvocationID.x; i < count; i += gl_NumWorkGroups.x * 64u) {
    if (casterLayers[i] != kDynamicLayer) continue;
    uint slot = atomicAdd(dynamicCount, 1u);
    if (slot < kMaxShownCasters) dynamicCasters[slot] = i;
  }
}
