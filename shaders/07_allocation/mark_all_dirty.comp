// One thread per physical page: marks it dirty if one of the bound maps owns it.
// Reads and writes: pages.
#include "07_allocation/page_metadata.glsl"

layout(local_size_x = 64) in;

uniform uint mapCount;

void main() {
  uint physicalPage = gl_GlobalInvocationID.x;
  if (physicalPage < poolPages && getMapIndex(pages[physicalPage]) < mapCount)
    pages[physicalPage].dirtyLayers = kAllLayers;
}
