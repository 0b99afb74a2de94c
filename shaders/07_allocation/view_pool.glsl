// Supplies VIEW: which pages are requested, and the allocation source of the new ones.
#include "07_allocation/state_view.glsl"

vec3 getStateColour(uint physicalPage, PhysicalPageMetadata page) {
  if (page.allocationSource != 0u) return page.allocationSource == kByEviction ? kYellow : kOrange;
  return page.age == 0u ? kSkyBlue : 0.6 * kPurple;
}
