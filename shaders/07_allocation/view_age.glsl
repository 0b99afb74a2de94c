// Supplies VIEW: frames since each page was last requested, from 0 to 1024.
#include "07_allocation/state_view.glsl"

vec3 getStateColour(uint physicalPage, PhysicalPageMetadata page) {
  return getRampColour(log2(float(page.age) + 1.0) / 10.0);
}
