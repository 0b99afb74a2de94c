// Supplies CASTER_ANIMATION and CASTER_LAYER for wind. Plants are animated in the fine levels and
// rigid in the coarse ones. The camera's position has no effect, so distant pages stay cached.
#include "04_page_table/maps.glsl"
#include "08_caching/caster_layers.glsl"
#include "common/wind.glsl"

uniform vec2 swayTexelMetres;  // maximum texel size that animates grass (x) and trees (y)

bool isAnimatedInMap(Map map, Instance instance) {
  if (!isPlant(instance)) return false;
  bool isGrass = materials[instance.material].plant == kGrass;
  return map.texelMetres <= (isGrass ? swayTexelMetres.x : swayTexelMetres.y);
}

vec3 animateVertex(Map map, Instance instance, vec3 inObject) {
  return isAnimatedInMap(map, instance) ? applyWind(instance, inObject) : inObject;
}

// A plant is a dynamic caster only in the levels where it is animated.
uint getCasterLayerInMap(uint map, uint instance) {
  return isAnimatedInMap(maps[map], instances[instance]) ? kDynamicLayer : getCasterLayer(instance);
}
