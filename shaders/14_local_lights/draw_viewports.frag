// Stores the maximum of 1 / depth. Like the sun's depth, it increases toward the light, and across
// a plane it is linear in the texel coordinates. Writes: pool or staticPool.
#include "04_page_table/depth.glsl"
#include "08_caching/cache.h"
#include "14_local_lights/viewport_fragment.glsl"

layout(r32ui) uniform uimage2D pool;
layout(r32ui) uniform uimage2D staticPool;

flat in ivec3 destination;
flat in ivec3 square;

void main() {
  // Clipping a very large triangle can be off by one texel, and the adjacent texel in the pool
  // belongs to another page.
  ivec2 texel = ivec2(gl_FragCoord.xy) - square.xy;
  if (any(greaterThanEqual(uvec2(texel), uvec2(square.z))) ||
      !passesAlphaTestAtDepth(1.0 / gl_FragCoord.w))
    return;
  ivec2 poolTexel = destination.xy + texel;
  if (uint(destination.z) == kStaticLayer) {
    imageAtomicMax(staticPool, poolTexel, encodeDepth(gl_FragCoord.w));
  } else {
    imageAtomicMax(pool, poolTexel, encodeDepth(gl_FragCoord.w));
  }
}
