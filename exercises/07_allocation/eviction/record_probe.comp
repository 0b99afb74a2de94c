// One group: records who owns each physical page after a frame, and whether the table lets the
// owner read it. It also repairs the table, so that this check does not depend on releasePage.
#include "07_allocation/ownership.glsl"

layout(local_size_x = 64) in;

layout(std430) writeonly buffer Record { uvec2 record[]; };
uniform uint frameNumber;

void main() {
  uint physicalPage = gl_LocalInvocationIndex;
  PhysicalPageMetadata page = pages[physicalPage];
  uint owner = page.owner == kNoOwner ? kNoOwner : page.tableIndex;
  record[frameNumber * 64u + physicalPage] = uvec2(owner, owner == kNoOwner ? 0u : table[owner]);
  memoryBarrierBuffer();
  barrier();

  for (uint index = gl_LocalInvocationIndex; index < uint(table.length()); index += 64u) {
    PhysicalPageMetadata named = pages[table[index] % 64u];
    if (named.owner == kNoOwner || named.tableIndex != index) table[index] = 0u;
  }
}
