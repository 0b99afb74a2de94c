// The main function of a debug view's gather pass: rasterises this frame's visible clusters again,
// and calls visit() for their texels.
#include "15_compute_raster/caster_triangle.glsl"
#include "15_compute_raster/clusters.glsl"
#include "15_compute_raster/work.glsl"

layout(local_size_x = 128) in;  // a thread for each triangle of a cluster

// Defined by the shader that includes this file. It visits one texel in each square of this width.
int getSampleSpacing();
void visit(uint visibleIndex, ivec2 texel, float depth);

int roundUp(int value, int step) { return (value + step - 1) / step * step; }

void main() {
  int spacing = getSampleSpacing();
  for (uint i = gl_WorkGroupID.x; i < getVisibleClusterCount(); i += gl_NumWorkGroups.x) {
    VisibleCluster visible = visibleClusters[i];
    Cluster cluster = clusters[visible.cluster];
    if (visible.state == kOccluded || 3u * gl_LocalInvocationIndex >= cluster.indexCount) continue;
    Triangle triangle =
        fetchTriangle(visible.instance, cluster.firstIndex + 3u * gl_LocalInvocationIndex,
                      loadTarget(visible.target, visible.physicalPage))
            .geometry;
    Rect box = getTexelBounds(triangle);
    for (int y = roundUp(box.first.y, spacing); y <= box.last.y; y += spacing) {
      Span span = computeSpan(triangle, y, box);
      for (int x = roundUp(span.first, spacing); x <= span.last; x += spacing)
        visit(i, ivec2(x, y), getSpanDepth(span, x));
    }
  }
}
