// Supplies VIEW: how many meshlets survived culling for each page.
#include "07_allocation/state_view.glsl"

layout(std430) readonly buffer Gathered { uint drawsOfPage[]; };

vec3 getStateColour(uint physicalPage, PhysicalPageMetadata page) {
  uint draws = drawsOfPage[physicalPage];
  return draws == 0u ? vec3(0.6) : getRampColour(log2(float(draws)) / 8.0);
}
