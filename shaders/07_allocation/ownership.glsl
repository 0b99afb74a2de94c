// The page table and the page metadata, for shaders that change both. Each refers to the other.
#include "07_allocation/page_metadata.glsl"

layout(std430) buffer PageTable { uint table[]; };

// Unless its entry is cleared, the old owner still appears to have a page and is never given
// another.
void releasePage(uint physicalPage) {
  if (pages[physicalPage].owner != kNoOwner) table[pages[physicalPage].tableIndex] = 0u;
  pages[physicalPage].owner = kNoOwner;
}
