// One invocation per physical page. Counts the page if it is requested in this frame while its
// invalidation is deferred.
// Reads: pages. Writes: counters.
#include "07_allocation/page_metadata.glsl"
#include "11_open_world/deferred.h"
#include "common/counters.glsl"

layout(local_size_x = 64) in;

uniform uint mapCount;
uniform uint deferredCounter;

void main() {
  if (gl_GlobalInvocationID.x >= poolPages) return;
  PhysicalPageMetadata page = pages[gl_GlobalInvocationID.x];
  if (getMapIndex(page) >= mapCount || page.age > 0u) return;
  if (isDeferred(page.dirtyLayers)) addToCounter(deferredCounter, 1u);
}
