// For the `draws` view: counts, for each physical page, the meshlets drawn into it in this frame.
#include "04_page_table/table.glsl"
#include "09_multi_draw/cull_lists.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Gathered { uint drawsOfPage[]; };

void main() {
  // A full list has a gap at its end, where the meshlet that did not fit wrote nothing.
  if (mapCount + counts.rects > rectCapacity) return;

  for (uint i = gl_GlobalInvocationID.x; i < counts.rects; i += gl_NumWorkGroups.x * 64u) {
    ClipRect rect = rects[mapCount + i];
    for (int y = unpackPage(rect.first).y; y <= unpackPage(rect.last).y; ++y) {
      for (int x = unpackPage(rect.first).x; x <= unpackPage(rect.last).x; ++x) {
        uint entry = loadTableEntry(maps[unpackMap(rect.first)], ivec2(x, y));
        atomicAdd(drawsOfPage[entry & kEntryPageMask], 1u);
      }
    }
  }
}
