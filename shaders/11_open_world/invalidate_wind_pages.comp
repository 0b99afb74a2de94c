// Marks the dynamic layer dirty wherever wind animates plants. Each invocation handles one physical
// page and one instance.
// Reads: instances, table. Writes: pages.
#include "07_allocation/ownership.glsl"
#include "08_caching/page_rect.glsl"
#include "11_open_world/wind_casters.glsl"

layout(local_size_x = 64) in;

uniform uint instanceCount;

// One plant can cover thousands of pages narrower than 2 m, too many for one invocation to mark.
bool hasLargePages(Map map) { return map.texelMetres * float(kPageTexels) >= 2.0; }

bool hasWindAnimation(Map map) {
  return map.texelMetres <= max(swayTexelMetres.x, swayTexelMetres.y);
}

// In an animated level with small pages, every page is invalidated.
void invalidateFinePage(uint physicalPage) {
  uint map = getMapIndex(pages[physicalPage]);
  if (map < mapCount && hasWindAnimation(maps[map]) && !hasLargePages(maps[map]))
    atomicOr(pages[physicalPage].dirtyLayers, kDynamicLayer);
}

// In a level with large pages, only the pages under the plant's bounding box are invalidated.
void invalidatePagesUnderPlant(Instance plant, Map map) {
  Mesh mesh = meshes[plant.mesh];
  mat4x3 transform = getWorldFromObject(plant);
  mat3 halfAxes = getHalfAxes(transform, mesh.halfSize);
  Rect pageRect = getPagesOfTexels(
      map, getTexelsUnderBox(map, transform * vec4(mesh.centre, 1.0), halfAxes, 0.5));
  for (int y = pageRect.first.y; y <= pageRect.last.y; ++y) {
    for (int x = pageRect.first.x; x <= pageRect.last.x; ++x) {
      uint entry = table[getTableIndex(map, ivec2(x, y))];
      uint physicalPage = entry & kEntryPageMask;
      if (entry != 0u && (pages[physicalPage].dirtyLayers & kDynamicLayer) == 0u)
        atomicOr(pages[physicalPage].dirtyLayers, kDynamicLayer);
    }
  }
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index < poolPages) invalidateFinePage(index);
  if (index >= instanceCount || !isPlant(instances[index])) return;

  Instance plant = instances[index];
  for (uint map = 0u; map < mapCount && isAnimatedInMap(maps[map], plant); ++map) {
    if (hasLargePages(maps[map]) && (plant.casterMask & maps[map].casterMask) != 0u)
      invalidatePagesUnderPlant(plant, maps[map]);
  }
}
