// Transforms a caster's vertex to a virtual map.
#include "01_shadow_map/caster_vertex.glsl"
#include "04_page_table/maps.glsl"
#include CASTER_ANIMATION

// Returns (x, y, depth), with x and y in texels from the corner of `virtualPage`.
//
// The result does not depend on the camera, not even in its rounding, so a page is identical
// whenever it is drawn. Camera-relative positions would occasionally change an edge texel.
vec3 transformCasterToMap(Instance instance, Map map, ivec2 virtualPage) {
  emitCasterVertex(instance, map.texelMetres);
  vec3 fromAnchor = getTransformRelativeTo(instance, map.anchorCell, map.anchorOffset) *
                    vec4(animateVertex(map, instance, objectPosition), 1.0);
  vec3 inLight = mat3(map.mapFromWorld) * fromAnchor;
  vec2 texel = inLight.xy + map.anchorTexel +
               vec2((map.anchorPage - map.originPage - virtualPage) * kPageTexels);
  return vec3(texel, inLight.z);
}
