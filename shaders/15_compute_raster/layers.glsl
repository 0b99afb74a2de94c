// Access to the texels of the dynamic layer (`pool`) and the static layer (`staticPool`).
#include "04_page_table/depth.glsl"
#include "08_caching/cache.h"

layout(r32ui) restrict uniform uimage2D pool;
layout(r32ui) restrict uniform uimage2D staticPool;

uint loadTexel(uint layer, ivec2 poolTexel) {
  return layer == kStaticLayer ? imageLoad(staticPool, poolTexel).r : imageLoad(pool, poolTexel).r;
}

void storeTexel(uint layer, ivec2 poolTexel, uint encoded) {
  if (layer == kStaticLayer) {
    imageStore(staticPool, poolTexel, uvec4(encoded));
  } else {
    imageStore(pool, poolTexel, uvec4(encoded));
  }
}

// Atomically keeps the depth that is nearer to the light.
void drawTexel(uint layer, ivec2 poolTexel, float depthMetres) {
  if (layer == kStaticLayer) {
    imageAtomicMax(staticPool, poolTexel, encodeDepth(depthMetres));
  } else {
    imageAtomicMax(pool, poolTexel, encodeDepth(depthMetres));
  }
}
