// Transforms a meshlet into the viewport, clipped to one dirty page. Unclipped, a ground plane
// would generate 268 million fragments in each level.
#include "04_page_table/caster_in_map.glsl"
#include CASTER_LAYER
#include "09_multi_draw/draws.h"

layout(std430) readonly buffer Commands { DrawCommand commands[]; };
layout(std430) readonly buffer ClipRects { ClipRect rects[]; };
uniform uint firstCommand;

out gl_PerVertex {
  vec4 gl_Position;
  float gl_ClipDistance[4];
};
out float depthMetres;
flat out uvec3 target;  // the map's table offset and width in pages, and the caster's layer
flat out ivec2 originTexel;
flat out ivec2 viewportShift;  // from a fragment to its virtual texel

void main() {
  uint instanceIndex = commands[firstCommand + uint(gl_DrawID)].instance;
  Instance instance = instances[instanceIndex];
  ClipRect rect = rects[gl_BaseInstance + gl_InstanceID];
  Map map = maps[unpackMap(rect.first)];
  ivec2 page = unpackPage(rect.first);
  vec3 inRect = transformCasterToMap(instance, map, page);

  depthMetres = inRect.z;
  target = uvec3(map.tableOffset, map.sizePages,
                 getCasterLayerInMap(unpackMap(rect.first), instanceIndex));
  originTexel = map.originPage * kPageTexels;

  // A page's position in the viewport follows from its absolute coordinate, which panning does not
  // change, so that it is clipped with the same rounding whenever it is drawn.
  ivec2 viewportPage = rect.first == rect.last ? (map.originPage + page) & 15 : page;
  viewportShift = (page - viewportPage) * kPageTexels;
  gl_Position =
      vec4((inRect.xy + vec2(viewportPage * kPageTexels)) * (2.0 / float(kMaxMapTexels)) - 1.0, 0.5,
           1.0);

  bool casts = (instance.casterMask & map.casterMask) != 0u;
  vec2 size = vec2((unpackPage(rect.last) - page + 1) * kPageTexels);
  gl_ClipDistance[0] = casts ? inRect.x : -1.0;
  gl_ClipDistance[1] = inRect.y;
  gl_ClipDistance[2] = size.x - inRect.x;
  gl_ClipDistance[3] = size.y - inRect.y;
}
