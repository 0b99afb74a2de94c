// One group per dirty page: clears its texels. Reads: the dirty page list. Writes: pool.
#include "07_allocation/dirty_page_list.glsl"

layout(local_size_x = 32, local_size_y = 16) in;

layout(r32ui) writeonly uniform uimage2D pool;

void main() {
  ivec2 firstTexel = getPhysicalPageOrigin(dirtyPages[gl_WorkGroupID.x].physicalPage) +
                     ivec2(gl_LocalInvocationID);
  for (int y = 0; y < kPageTexels; y += 16) {
    for (int x = 0; x < kPageTexels; x += 32)
      imageStore(pool, firstTexel + ivec2(x, y), uvec4(kEmptyDepth));
  }
}
