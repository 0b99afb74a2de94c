// For each instance, the layer that it is drawn into: kStaticLayer or kDynamicLayer.
#include "08_caching/cache.h"

layout(std430) readonly buffer CasterLayers { uint casterLayers[]; };
uniform bool useStaticLayer;

uint getCasterLayer(uint instance) {
  return useStaticLayer ? casterLayers[instance] : kDynamicLayer;
}
