// The page table, for shaders that only read it, and address translation.
#include "04_page_table/maps.glsl"

layout(std430) readonly buffer PageTable { uint table[]; };

uint loadTableEntry(Map map, ivec2 virtualPage) {
  return hasPage(map, virtualPage) ? table[getTableIndex(map, virtualPage)] : 0u;
}

bool isReadable(uint entry) { return (entry & kEntryReadable) != 0u; }

struct PhysicalTexel {
  ivec2 xy;
  bool found;
};

// The high bits of a virtual texel select the page; the low 7 are the offset in the physical page.
// Adjacent virtual pages can lie anywhere in the pool, so every tap must be translated.
PhysicalTexel translateTexel(Map map, ivec2 virtualTexel) {
  uint entry = loadTableEntry(map, virtualTexel >> kPageShift);
  return PhysicalTexel(
      getPhysicalPageOrigin(entry & kEntryPageMask) + (virtualTexel & (kPageTexels - 1)),
      isReadable(entry));
}

// The map that a lookup samples: `mapIndex`, or the nearest coarser map whose page is mapped.
uint findMapWithPage(uint mapIndex, vec3 world) {
  while (maps[mapIndex].parent != kNoMap &&
         !translateTexel(maps[mapIndex], toTexel(toMapSpace(maps[mapIndex], world).xy)).found)
    mapIndex = maps[mapIndex].parent;
  return mapIndex;
}
