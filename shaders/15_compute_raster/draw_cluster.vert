// The vertex shader of the hardware path. The viewport is one page, and every visible cluster is
// drawn into it. The viewport's edges then limit triangles at no cost, whereas chapter 09's clip
// planes make the hardware generate new triangles.
// Reads: visibleClusters, instances, maps.
#include "15_compute_raster/cluster_vertex.glsl"

out float depthMetres;
flat out ivec3 target;  // the page's origin in the pool, and the caster's layer

void main() {
  VisibleCluster visible = visibleClusters[gl_BaseInstance];
  vec3 inPage = vertexInPage(visible, ivec2(0));
  depthMetres = inPage.z;
  target = ivec3(getPhysicalPageOrigin(visible.physicalPage), visible.texels >> kLayerShift);
  gl_Position = vec4(inPage.xy * (2.0 / float(kPageTexels)) - 1.0, 0.5, 1.0);
}
