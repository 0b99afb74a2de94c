// One work group per listed tile: chapter 10's ray tracing.
// Reads: screenTiles, camera depth and normals, table, pool, HZB. Writes: rawSamples.

#include "10_smrt/smrt.glsl"
#include "15_compute_raster/screen_tiles.glsl"
#include "common/counters.glsl"

layout(local_size_x = kScreenTileThreads) in;

uniform uint tracedCounter;

// Only the inspector records the steps of a ray.
void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

void main() {
  if (gl_GlobalInvocationID.xy == uvec2(0u))
    addToCounter(tracedCounter, tileListHeads[tileListHead].count);
  if (hasGroupTile() && isOnScreen(getThreadPixel())) tracePixel(getThreadPixel());
}
