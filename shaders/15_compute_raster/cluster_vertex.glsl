// The vertex processing that the hardware and scratch paths share. Each command draws one visible
// cluster, whose index is the base instance.
#include "01_shadow_map/caster_vertex.glsl"
#include "15_compute_raster/clipmap_raster.glsl"
#include "15_compute_raster/work.h"
#include CUSTOM_CASTERS

layout(std430) readonly buffer VisibleClusters { VisibleCluster visibleClusters[]; };

flat out ivec2 absoluteFromFragment;  // the offset from gl_FragCoord to the absolute texel

// Returns (x, y, depth), with x and y in texels from the origin of the cluster's page. That origin
// is drawn at `viewportTexel`.
vec3 vertexInPage(VisibleCluster visible, ivec2 viewportTexel) {
  Map map = maps[unpackMap(visible.target)];
  absoluteFromFragment =
      (map.originPage + unpackPage(visible.target)) * kPageTexels - viewportTexel;
  emitCasterVertex(instances[visible.instance], map.texelMetres);
  vec3 inObject = deformVertex(visible.instance, kVertexWords * uint(gl_VertexID), objectPosition);
  return transformVertexToPage(instances[visible.instance], map, unpackPage(visible.target),
                               inObject);
}
