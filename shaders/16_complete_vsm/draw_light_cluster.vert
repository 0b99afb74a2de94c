// Draws one visible cluster into a light's viewport. The base instance of the command is its index.
// Reads: visibleClusters, viewports, lightViews, instances.
#include "14_local_lights/viewport_vertex.glsl"
#include "15_compute_raster/work.h"

layout(std430) readonly buffer VisibleClusters { VisibleCluster visibleClusters[]; };

void main() {
  VisibleCluster visible = visibleClusters[gl_BaseInstance];
  emitPoolVertex(visible.instance, visible.target, visible.texels >> kLayerShift);
}
