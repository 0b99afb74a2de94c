// One thread per visible cluster: marks it as occluded if the page's HZB occludes it, and otherwise
// routes it to its rasteriser. In the main pass the HZB is from the page's previous drawing, so the
// test is only a prediction. In the post pass it is this frame's, so the test is conservative.
// Reads: pages, clusters, both HZBs. Writes: the states of visibleClusters, bins, commands, work.
#include "07_allocation/page_metadata.glsl"
#include "09_multi_draw/draws.h"
#include "15_compute_raster/clusters.glsl"
#include "15_compute_raster/layered_hzb.glsl"
#include "15_compute_raster/work.glsl"
#include "common/counters.glsl"

layout(local_size_x = 64) in;

layout(std430) writeonly buffer Commands { DrawCommand commands[]; };
uniform bool testOcclusion;
uniform uint occludedCounter;
uniform uint hardwareCounter;
uniform uint drawsCounter;
uniform uint trianglesCounter;

// A cluster is tested against the HZB of its own layer. Only static casters may occlude a static
// one, because the static layer stays cached when dynamic casters move.
bool isClusterOccluded(VisibleCluster visible) {
  // A page that was allocated in this frame has no HZB until the main pass has drawn it.
  if (drawPass == 0u && pages[visible.physicalPage].allocationSource != 0u) return false;

  uint layer = visible.texels >> kLayerShift;
  Rect texels = unpackRect(visible.texels);
  int shift = selectOcclusionShift(texels.last - texels.first);
  for (int y = texels.first.y >> shift; y <= texels.last.y >> shift; ++y) {
    for (int x = texels.first.x >> shift; x <= texels.last.x >> shift; ++x) {
      if (loadHzbCell(layer, visible.physicalPage, ivec2(x, y) << shift, shift).x <= visible.top)
        return false;
    }
  }
  return true;
}

void addCommand(uint visibleIndex, VisibleCluster visible) {
  Cluster cluster = clusters[visible.cluster];
  uint list = materials[instances[visible.instance].material].alphaMode == kOpaque ? kOpaqueList
                                                                                   : kAlphaList;
  commands[list * visibleClusterCapacity + atomicAdd(work.commands[2u * drawPass + list], 1u)] =
      DrawCommand(cluster.indexCount, 1u, cluster.firstIndex, 0u, visibleIndex, visible.instance);
  addToCounter(hardwareCounter, 1u);
  addToCounter(drawsCounter, 1u);
  addToCounter(trianglesCounter, cluster.indexCount / 3u);
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= getVisibleClusterCount()) return;
  VisibleCluster visible = visibleClusters[index];

  if (drawPass > 0u && visible.state != kOccluded) {
    visibleClusters[index].state = kDrawn;
  } else if (testOcclusion && isClusterOccluded(visible)) {
    visibleClusters[index].state = kOccluded;
    addToCounter(occludedCounter, drawPass);
  } else {
    visibleClusters[index].state = visible.path;
    if (drawPass > 0u) bins[visible.physicalPage].drawnInPostPass = 1u;
    if (visible.path == kByHardware) addCommand(index, visible);
  }
}
