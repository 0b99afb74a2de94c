// The thread layout of a pass with one work group per tile of each dirty page. Eight threads
// process one HZB cell, 4 x 2 texels at a time, which is one 32-byte sector of memory.
#include "07_allocation/dirty_page_list.glsl"

#include "15_compute_raster/layers.glsl"
#include "15_compute_raster/work.h"

const uint kTileThreads = 128u;
const int kTexelsPerThread = 8;
layout(local_size_x = kTileThreads) in;

uint getThreadCell() { return gl_LocalInvocationIndex / 8u; }

ivec2 unpack4x4(uint index) { return ivec2(index & 3u, index >> 2); }

// Both in texels from the page's origin.
ivec2 getTileOrigin() { return unpack4x4(gl_WorkGroupID.y) * kTileTexels; }
ivec2 getThreadTexel(int number) {
  return getTileOrigin() + 8 * unpack4x4(getThreadCell()) +
         unpack4x4(gl_LocalInvocationIndex % 8u) + ivec2(4, 2) * ivec2(number & 1, number >> 1);
}

ivec2 getThreadPoolTexel(uint physicalPage, int number) {
  return getPhysicalPageOrigin(physicalPage) + getThreadTexel(number);
}
