// One thread per physical page pans it, and the first work group also clears the last frame's
// receivers. Chapter 08 clears the maps' whole table before it pans; here each page clears its own
// entry.
// Reads: histories, maps. Reads and writes: receiverCells, the receiver list, pages, table.
#include "06_marking/receivers.glsl"
#include "08_caching/pan_pages.glsl"

layout(local_size_x = 256) in;

uniform bool stillFrame;
uniform bool mapsMoved;

void main() {
  if (gl_WorkGroupID.x == 0u) clearReceivers(stillFrame, gl_WorkGroupSize.x);

  uint physicalPage = gl_GlobalInvocationID.x;
  if (!mapsMoved || physicalPage >= poolPages) return;
  PhysicalPageMetadata page = pages[physicalPage];
  if (getMapIndex(page) >= mapCount) return;

  // Another thread may already have moved its page to this entry, so the entry is cleared only if
  // it still refers to this page.
  uint entry = physicalPage | kEntryResident | (page.age == 0u ? kEntryReadable : 0u);
  atomicCompSwap(table[page.tableIndex], entry, 0u);
  panPage(physicalPage);
}
