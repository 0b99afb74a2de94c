// Supplies VIEW: the pages whose invalidation is deferred, and those whose static layer was redrawn
// in this frame.
#include "04_page_table/table.glsl"
#include "07_allocation/page_metadata.glsl"
#include "11_open_world/deferred.h"
#include "common/palette.glsl"
#include MAP_SELECTION

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return shaded;
  Map map = maps[findMapWithPage(selectMap(receiver), receiver.position)];
  uint entry = loadTableEntry(map, toTexel(toMapSpace(map, receiver.position).xy) >> kPageShift);
  PhysicalPageMetadata page = pages[entry & kEntryPageMask];
  if (isReadable(entry) && isDeferred(page.dirtyLayers)) return tint(shaded, kOrange);
  return tint(shaded,
              isReadable(entry) && (page.drawnLayers & kStaticLayer) != 0u ? kRed : vec3(0.7));
}
