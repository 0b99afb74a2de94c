// One group per viewport: clears its dirty layers.
// Reads: viewports. Writes: pool, staticPool.
#include "14_local_lights/viewports.glsl"

layout(local_size_x = 32, local_size_y = 8) in;

layout(r32ui) writeonly uniform uimage2D pool;
layout(r32ui) writeonly uniform uimage2D staticPool;

void main() {
  ShadowViewport viewport = viewports[gl_WorkGroupID.x];
  for (int y = int(gl_LocalInvocationID.y); y < viewport.texels; y += 8) {
    for (int x = int(gl_LocalInvocationID.x); x < viewport.texels; x += 32) {
      imageStore(pool, viewport.origin + ivec2(x, y), uvec4(kEmptyDepth));
      if ((viewport.layers & kStaticLayer) != 0u)
        imageStore(staticPool, viewport.origin + ivec2(x, y), uvec4(kEmptyDepth));
    }
  }
}
