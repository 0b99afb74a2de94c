// Marking writes its flags into the lights' page table entries, and appends each entry that it
// modifies to markedPages.
#include "14_local_lights/light_table.glsl"

layout(std430) buffer MarkedPages { PageRequest markedPages[]; };  // one slot for each entry

// Sets bits in a page's entry. Returns false if they were all set already, which they nearly always
// are, because thousands of pixels share a page.
bool setEntryBits(uint owner, ivec2 page, uint bits, out bool isNew) {
  uint index = getEntryIndex(owner, page);
  uint previousEntry = table[index];
  if ((previousEntry & bits) != bits) previousEntry = atomicOr(table[index], bits | kEntryListed);
  isNew = (previousEntry & kEntryListed) == 0u;
  if (isNew) markedPages[atomicAdd(lightTotals.listed, 1u)] = PageRequest(page, owner, index);
  return (previousEntry & bits) != bits;
}
