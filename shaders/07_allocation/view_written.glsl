// Supplies VIEW: the pages that were cleared and drawn in this frame.
#include "07_allocation/state_view.glsl"

vec3 getStateColour(uint physicalPage, PhysicalPageMetadata page) {
  return page.drawnLayers != 0u ? kOrange : vec3(0.7);
}
