// One group per dirty page: merges the static layer into the dynamic one, by keeping whichever
// caster is nearer to the light. Reads: the dirty page list, staticPool. Reads and writes: pool.
#include "07_allocation/dirty_page_list.glsl"
#include "common/counters.glsl"

layout(local_size_x = 32, local_size_y = 16) in;

layout(r32ui) restrict uniform uimage2D pool;
uniform usampler2D staticPool;
uniform uint mergedCounter;

void main() {
  if (gl_LocalInvocationIndex == 0u) addToCounter(mergedCounter, 1u);

  ivec2 firstTexel = getPhysicalPageOrigin(dirtyPages[gl_WorkGroupID.x].physicalPage) +
                     ivec2(gl_LocalInvocationID);
  for (int y = 0; y < kPageTexels; y += 16) {
    for (int x = 0; x < kPageTexels; x += 32) {
      ivec2 texel = firstTexel + ivec2(x, y);
      imageStore(pool, texel, max(imageLoad(pool, texel), texelFetch(staticPool, texel, 0)));
    }
  }
}
