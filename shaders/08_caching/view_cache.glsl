// Supplies VIEW: the cache state of each page in this frame.
#include "07_allocation/state_view.glsl"
#include "08_caching/cache.h"

vec3 getStateColour(uint physicalPage, PhysicalPageMetadata page) {
  if (page.allocationSource != 0u) return page.allocationSource == kByEviction ? kPurple : kGreen;
  if ((page.drawnLayers & kStaticLayer) != 0u) return kRed;
  if (page.drawnLayers != 0u) return kYellow;
  return page.age == 0u ? kSkyBlue : 0.6 * kBlue;
}
