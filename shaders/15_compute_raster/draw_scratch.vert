// The vertex shader of the scratch path: positions the visible cluster in its page's region of the
// scratch depth buffer, and clips it to that region.
// Reads: visibleClusters, instances, maps.
#include "15_compute_raster/cluster_vertex.glsl"
#include "15_compute_raster/scratch.glsl"

out gl_PerVertex {
  vec4 gl_Position;
  float gl_ClipDistance[4];
};

void main() {
  VisibleCluster visible = visibleClusters[gl_BaseInstance];
  ivec2 origin = getScratchOrigin(visible.physicalPage, visible.texels >> kLayerShift);
  vec3 inPage = vertexInPage(visible, origin);
  float depth =
      0.5 + (inPage.z - getSceneCentreDepth(maps[unpackMap(visible.target)])) / sceneSpanMetres;
  gl_Position = vec4((inPage.xy + vec2(origin)) / vec2(scratchSize) * 2.0 - 1.0, depth, 1.0);
  gl_ClipDistance[0] = inPage.x;
  gl_ClipDistance[1] = inPage.y;
  gl_ClipDistance[2] = float(kPageTexels) - inPage.x;
  gl_ClipDistance[3] = float(kPageTexels) - inPage.y;
}
