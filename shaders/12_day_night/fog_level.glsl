// Level selection for a point in the volumetric fog. Marking and the light shafts both call it.
#include MAP_SELECTION

uniform uint firstCoarseMap;
uniform float fogRangeMetres;

// A shaft is integrated along a whole ray, so texels four pixels wide suffice, and none needs to be
// smaller than 4 cm.
uint selectFogLevel(vec3 position, float viewDepth) {
  return max(getCoarserMap(selectMap(Receiver(position, vec3(0.0), viewDepth, false)), 2),
             firstCoarseMap - 1u);
}
