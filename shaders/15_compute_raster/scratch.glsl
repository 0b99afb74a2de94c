// The scratch depth buffer: both layers of the pool side by side, with depths from 0 to 1.
#include "04_page_table/maps.glsl"
#include "08_caching/cache.h"
#include "common/world.h"

uniform ivec2 scratchSize;
uniform ivec3 sceneCell;        // the scene's centre, at depth 0.5
uniform float sceneSpanMetres;  // from depth 0 to depth 1

ivec2 getScratchOrigin(uint physicalPage, uint layer) {
  return getPhysicalPageOrigin(physicalPage) +
         ivec2(layer == kStaticLayer ? scratchSize.x / 2 : 0, 0);
}

// The depth of the scene's centre in a map.
float getSceneCentreDepth(Map map) {
  return (mat3(map.mapFromWorld) *
          (vec3(sceneCell - map.anchorCell) * kCellMetres - map.anchorOffset))
      .z;
}
