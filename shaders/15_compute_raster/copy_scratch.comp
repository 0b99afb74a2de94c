// One work group per tile of each dirty page: merges the scratch depth buffer into the pool.
// Reads: dirtyPages, maps, scratch. Writes: pool, staticPool.
#include "15_compute_raster/scratch.glsl"
#include "15_compute_raster/tile.glsl"

uniform sampler2D scratch;

void main() {
  MappedPage page = dirtyPages[gl_WorkGroupID.x];
  for (uint layer = kStaticLayer; layer != 0u; layer >>= 1) {
    for (int i = 0; i < kTexelsPerThread; ++i) {
      float depth =
          texelFetch(scratch, getScratchOrigin(page.physicalPage, layer) + getThreadTexel(i), 0).r;
      if (depth > 0.0)
        drawTexel(layer, getThreadPoolTexel(page.physicalPage, i),
                  (depth - 0.5) * sceneSpanMetres + getSceneCentreDepth(maps[page.map]));
    }
  }
}
