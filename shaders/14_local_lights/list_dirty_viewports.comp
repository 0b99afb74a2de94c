// One thread per physical page, and then one per light: lists the dirty pages and tiles as
// viewports, and their physical pages for merging and for the HZB.
// Reads: lightViews, tileCells, table, overflowStamps.
// Writes: pages, dirtyPages, the lists of viewports.glsl.
#include "07_allocation/dirty_page_list.glsl"
#include "07_allocation/page_metadata.glsl"
#include "14_local_lights/light_table.glsl"
#include "14_local_lights/viewports.glsl"
#include "common/counters.glsl"

layout(local_size_x = 64) in;

uniform uint drawnCounter;
uniform uint drawnStaticCounter;
uniform uint lightDrawnCounter;

const uint kBothLayers = kStaticLayer | kDynamicLayer;

void listViewport(uint physicalPage, ShadowViewport viewport) {
  addViewport(viewport);
  uint previousLayers = atomicOr(pages[physicalPage].drawnLayers, viewport.layers);
  if ((viewport.layers & ~previousLayers & kStaticLayer) != 0u)
    addToCounter(drawnStaticCounter, 1u);
  if (previousLayers != 0u) return;
  dirtyPages[atomicAdd(dirtyPageCount, 1u)].physicalPage = physicalPage;
  addToCounter(drawnCounter, 1u);
  addToCounter(lightDrawnCounter, 1u);
}

void listPage(uint physicalPage) {
  PhysicalPageMetadata page = pages[physicalPage];
  if (!isLightOwner(page.owner) || page.owner == kAtlasOwner || page.age > 0u ||
      page.dirtyLayers == 0u)
    return;
  pages[physicalPage].dirtyLayers = 0u;
  listViewport(
      physicalPage,
      ShadowViewport(page.virtualPage * kPageTexels, getPhysicalPageOrigin(physicalPage),
                     kPageTexels, getFaceTexels(getOwnerMip(page.owner)), getOwnerLight(page.owner),
                     getOwnerFace(page.owner), page.dirtyLayers & kBothLayers, 0u));
}

void listTiles(uint light) {
  LocalLightView view = lightViews[light];
  uint faceCount = view.tileTexels != 0 ? view.faces : 0u;
  for (uint face = 0u; face < faceCount; ++face) {
    uint cell = tileCells[kCubeFaces * light + face];
    uint entry = table[kFirstLightEntry + cell / kAtlasPageCells];
    if ((entry & kEntryReadable) == 0u) continue;
    // A newly allocated atlas page holds no depths, so none of its tiles can be deferred.
    uint physicalPage = entry & kEntryPageMask;
    bool needsFullRedraw = pages[physicalPage].allocationSource != 0u || hasOverflowed(light);
    uint layers = needsFullRedraw ? kBothLayers : view.dirtyLayers;
    if (layers == 0u) continue;
    listViewport(
        physicalPage,
        ShadowViewport(ivec2(0),
                       getPhysicalPageOrigin(physicalPage) + getCellOrigin(cell % kAtlasPageCells),
                       view.tileTexels, view.tileTexels, light, face, layers, 0u));
  }
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index < poolPages) {
    listPage(index);
  } else if (index - poolPages < lightSlots) {
    listTiles(index - poolPages);
  }
}
