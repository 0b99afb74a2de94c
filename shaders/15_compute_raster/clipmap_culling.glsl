// Supplies VIEW_CULLING for a clipmap: the tests of a box against the dirty pages.
//
// The culler keeps one bit for each of up to 32 views, and here a view is a level. Each test is
// conservative: it may return true for a box that covers no dirty page, but never false for one
// that does.
#include "09_multi_draw/dirty_page_hierarchy.glsl"
#include "09_multi_draw/masked_casters.glsl"
#include "15_compute_raster/visible_clusters.glsl"
#include CASTER_LAYER

bool boxMayOverlapDirtyPages(uint map, uint layer, mat4x3 worldFromBox, vec3 centre,
                             vec3 halfSize) {
  return mayOverlapDirtyPages(
      map, layer,
      getCandidatePages(map, getTexelsUnderCaster(map, worldFromBox, centre, halfSize)));
}

bool isPageDirty(uint map, uint layer, ivec2 page) {
  return (getDirtyBits(map, layer, 0, page >> kBlockShift) >> (4 * (page.y & 3) + (page.x & 3)) &
          1u) != 0u;
}

// The work groups that share one cluster group's views. Few levels select the same group.
const uint kCullSlices = 1u;

uint getViewCount() { return mapCount; }

// The box is camera-relative. Wherever the static layer is dirty the dynamic one is too, so one
// test covers both.
bool mayBlockOverlapView(uint level, vec3 centre, vec3 halfSize) {
  return boxMayOverlapDirtyPages(level, kDynamicLayer, mat4x3(1.0), centre, halfSize);
}

bool mayInstanceOverlapView(uint level, uint instanceIndex, Instance instance, Mesh mesh) {
  return (instance.casterMask & maps[level].casterMask) != 0u &&
         boxMayOverlapDirtyPages(level, getCasterLayerInMap(level, instanceIndex),
                                 getWorldFromObject(instance), mesh.centre, mesh.halfSize);
}

bool mayGroupOverlapView(uint level, uint instanceIndex, Instance instance, ClusterGroup group) {
  return isInCut(group.minError, group.parentError,
                 getAllowedError(instance, maps[level].texelMetres)) &&
         boxMayOverlapDirtyPages(level, getCasterLayerInMap(level, instanceIndex),
                                 getWorldFromObject(instance), group.centre, group.halfSize);
}

// Lists the cluster once for each dirty page that it overlaps, if it is in the level's cut. Sixteen
// threads call it together and test 4 x 4 pages at a time, because a large cluster such as a ground
// plane overlaps many pages.
void cullClusterInView(uint level, uint groupSlot, uint instanceIndex, uint clusterIndex,
                       float parentError) {
  Map map = maps[level];
  if (!isInCut(clusters[clusterIndex].error, parentError,
               getAllowedError(instances[instanceIndex], map.texelMetres)))
    return;

  Cluster cluster = clusters[clusterIndex];
  mat4x3 transform = getWorldFromObject(instances[instanceIndex]);
  Rect texels = getTexelsUnderCaster(level, transform, cluster.centre, cluster.halfSize);
  Rect candidatePages = getCandidatePages(level, texels);
  if (isEmpty(candidatePages)) return;

  float top = getBoxMaxDepth(map, transform * vec4(cluster.centre, 1.0),
                             getHalfAxes(transform, cluster.halfSize));
  uint path = selectRasterPath(cluster, vec2(texels.last - texels.first + 1));
  uint layer = getCasterLayerInMap(level, instanceIndex);
  bool masked = isMasked(instanceIndex);
  for (int y = candidatePages.first.y + int(gl_LocalInvocationID.x / 4u);
       y <= candidatePages.last.y; y += 4) {
    for (int x = candidatePages.first.x + int(gl_LocalInvocationID.x % 4u);
         x <= candidatePages.last.x; x += 4) {
      ivec2 page = ivec2(x, y);
      if (!isPageDirty(level, layer, page)) continue;
      uint physicalPage = loadTableEntry(map, page) & kEntryPageMask;
      if (masked && !isReadByReceivers(physicalPage, page, texels)) continue;

      uint inPage = packRect(intersect(texels, getPageTexels(page))) | layer << kLayerShift;
      addVisibleCluster(groupSlot,
                        VisibleCluster(instanceIndex, clusterIndex, packPage(level, page),
                                       physicalPage, inPage, top, path, path));
    }
  }
}
