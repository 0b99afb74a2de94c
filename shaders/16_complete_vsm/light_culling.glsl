// Supplies VIEW_CULLING for local lights: the tests of a box against the dirty viewports.
//
// The culler has a bit for each of 32 views, and thousands of lights may be dirty. So a view is a
// range of the list of dirty lights. A cluster group is then listed once however many lights see
// it, and the lists of batches and groups cannot overflow.
#include "15_compute_raster/visible_clusters.glsl"
#include "16_complete_vsm/light_targets.glsl"

layout(std430) readonly buffer ViewportCountsBlock { ViewportCounts viewportCounts; };
layout(std430) readonly buffer ViewportsOfLights { LightViewports viewportsOfLight[]; };
layout(std430) readonly buffer DirtyLights { uint dirtyLights[]; };

// The work groups that share one cluster group's views. The ground is near every light, and one
// work group would test them all in series.
const uint kCullSlices = 7u;

uint getViewCount() { return min(viewportCounts.lightGroups[0], 32u); }

// A view consists of the elements of dirtyLights from .x up to .y.
uvec2 getLightRange(uint view) {
  return uvec2(view, view + 1u) * viewportCounts.lightGroups[0] / max(getViewCount(), 1u);
}

// The box is camera-relative.
bool mayBlockOverlapView(uint view, vec3 centre, vec3 halfSize) {
  bool overlaps = false;
  for (uvec2 range = getLightRange(view); !overlaps && range.x < range.y; ++range.x) {
    LocalLightView light = lightViews[dirtyLights[range.x]];
    vec3 origin = vec3(light.cell - frame.eyeCell) * kCellMetres + (light.offset - frame.eyeOffset);
    overlaps = length(max(abs(centre - origin) - halfSize, 0.0)) <= 1.001 * light.rangeMetres;
  }
  return overlaps;
}

// True if a box of the instance is within the light's range, and in a face with dirty viewports.
bool mayOverlapDirtyFace(uint light, uint instanceIndex, Instance instance, vec3 centre,
                         vec3 halfSize) {
  LocalLightView view = lightViews[light];
  Box box = getCasterBox(view, instance, centre, halfSize);
  if (!isInRange(box, view.rangeMetres) ||
      (getCasterLayer(instanceIndex) & viewportsOfLight[light].layers) == 0u)
    return false;

  bool overlaps = false;
  for (uint face = 0u; !overlaps && face < view.faces; ++face) {
    overlaps = viewportsOfLight[light].first[face] != 0u &&
               overlapsFaceRect(view, transformBoxToFace(face, box), vec2(0.0), vec2(1.0));
  }
  return overlaps;
}

bool mayInstanceOverlapView(uint view, uint instanceIndex, Instance instance, Mesh mesh) {
  if (instance.casterMask == 0u) return false;
  bool overlaps = false;
  for (uvec2 range = getLightRange(view); !overlaps && range.x < range.y; ++range.x)
    overlaps = mayOverlapDirtyFace(dirtyLights[range.x], instanceIndex, instance, mesh.centre,
                                   mesh.halfSize);
  return overlaps;
}

// True if any mip or tile that the light redraws may select this group's level of detail.
bool isGroupInAnyCut(uint light, Instance instance, ClusterGroup group) {
  float depth = getNearestDepth(lightViews[light], instance);
  bool selected = false;
  for (uint widths = viewportsOfLight[light].faceWidths; widths != 0u; widths &= widths - 1u) {
    float texelMetres = depth * getTexelAngle(lightViews[light], 1 << findLSB(widths));
    selected = selected ||
               isInCut(group.minError, group.parentError, getAllowedError(instance, texelMetres));
  }
  return selected;
}

bool mayGroupOverlapView(uint view, uint instanceIndex, Instance instance, ClusterGroup group) {
  bool overlaps = false;
  for (uvec2 range = getLightRange(view); !overlaps && range.x < range.y; ++range.x) {
    uint light = dirtyLights[range.x];
    overlaps = mayOverlapDirtyFace(light, instanceIndex, instance, group.centre, group.halfSize) &&
               isGroupInAnyCut(light, instance, group);
  }
  return overlaps;
}

// Traverses the linked list of a face's dirty viewports, and lists the cluster for each one that
// draws it.
void cullClusterInFace(uint light, uint face, uint groupSlot, uint instanceIndex, uint clusterIndex,
                       float parentError) {
  uint link = viewportsOfLight[light].first[face];
  if (link == 0u) return;
  LocalLightView view = lightViews[light];
  Instance instance = instances[instanceIndex];
  Cluster cluster = clusters[clusterIndex];
  Box box = getCasterBox(view, instance, cluster.centre, cluster.halfSize);
  Box inFace = transformBoxToFace(face, box);
  if (!isInRange(box, view.rangeMetres) || !overlapsFaceRect(view, inFace, vec2(0.0), vec2(1.0)))
    return;

  uint layer = getCasterLayer(instanceIndex);
  float depth = getNearestDepth(view, instance);
  for (; link != 0u; link = viewports[link - 1u].next) {
    ShadowViewport viewport = viewports[link - 1u];
    float allowedError =
        getAllowedError(instance, depth * getTexelAngle(view, viewport.faceTexels));
    if ((viewport.layers & layer) == 0u || !isInCut(cluster.error, parentError, allowedError) ||
        !mayOverlapViewport(view, viewport, inFace))
      continue;

    float top;
    Rect texels = projectBox(view, viewport, inFace, top);
    if (isEmpty(texels)) continue;
    ivec2 origin = getOriginInPage(viewport);
    Rect texelsInPage = Rect(origin + texels.first, origin + texels.last);
    uint inPage = packRect(texelsInPage) | layer << kLayerShift;
    uint path = selectRasterPath(cluster, vec2(texels.last - texels.first + 1));
    addVisibleCluster(
        groupSlot, VisibleCluster(instanceIndex, clusterIndex, link - 1u, getPhysicalPage(viewport),
                                  inPage, top, path, path));
  }
}

// Sixteen threads call it together, and share the faces of the view's lights.
void cullClusterInView(uint view, uint groupSlot, uint instanceIndex, uint clusterIndex,
                       float parentError) {
  uvec2 faces = getLightRange(view) * kCubeFaces;
  for (uint i = faces.x + gl_LocalInvocationID.x; i < faces.y; i += 16u)
    cullClusterInFace(dirtyLights[i / kCubeFaces], i % kCubeFaces, groupSlot, instanceIndex,
                      clusterIndex, parentError);
}
