// One thread per physical page: moves its table entry with its map.
// Reads: map histories. Writes: pages, and the maps' table entries, which start out cleared.
#include "08_caching/pan_pages.glsl"

layout(local_size_x = 64) in;

void main() {
  if (gl_GlobalInvocationID.x < poolPages) panPage(gl_GlobalInvocationID.x);
}
