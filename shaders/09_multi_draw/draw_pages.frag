// Translates the fragment's virtual texel through the page table, and writes its depth to the pool.
#include "01_shadow_map/caster_fragment.glsl"
#include "04_page_table/depth.glsl"
#include "08_caching/cache.h"

layout(std430) readonly buffer PageTable { uint table[]; };
layout(r32ui) uniform uimage2D pool;
layout(r32ui) uniform uimage2D staticPool;

in float depthMetres;
flat in uvec3 target;  // the map's table offset and width in pages, and the caster's layer
flat in ivec2 originTexel;
flat in ivec2 viewportShift;

void main() {
  ivec2 virtualTexel = ivec2(gl_FragCoord.xy) + viewportShift;
  uvec2 page = uvec2(virtualTexel >> kPageShift);
  if (max(page.x, page.y) >= target.y) return;  // clipping may miss by a texel
  uint entry = table[target.x + page.y * target.y + page.x];
  if ((entry & kEntryReadable) == 0u ||
      !passesAlphaTest(getCasterFragment(), originTexel + virtualTexel))
    return;

  ivec2 poolTexel =
      getPhysicalPageOrigin(entry & kEntryPageMask) + (virtualTexel & (kPageTexels - 1));
  if (target.z == kStaticLayer) {
    imageAtomicMax(staticPool, poolTexel, encodeDepth(depthMetres));
  } else {
    imageAtomicMax(pool, poolTexel, encodeDepth(depthMetres));
  }
}
