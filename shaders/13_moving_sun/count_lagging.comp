// One invocation per physical page. Counts the page as deferred if it is requested in this frame
// while its level lags behind the light. It skips the pages that count_deferred.comp has counted.
// Reads: pages. Writes: counters.
#include "07_allocation/page_metadata.glsl"
#include "11_open_world/deferred.h"
#include "common/counters.glsl"

layout(local_size_x = 64) in;

uniform uint mapCount;
uniform uint laggingLevels;  // a bit for each level
uniform uint deferredCounter;

void main() {
  if (gl_GlobalInvocationID.x >= poolPages) return;
  PhysicalPageMetadata page = pages[gl_GlobalInvocationID.x];
  uint level = getMapIndex(page);
  if (level >= mapCount || page.age > 0u || isDeferred(page.dirtyLayers)) return;
  addToCounter(deferredCounter, laggingLevels >> level & 1u);
}
