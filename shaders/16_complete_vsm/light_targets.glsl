// Supplies VIEW_TARGETS for local lights: the dirty viewports, the texels that a box covers in one,
// and the level of detail that it draws.
#include "08_caching/caster_layers.glsl"
#include "14_local_lights/box_in_light.glsl"
#include "15_compute_raster/work.h"
#include "16_complete_vsm/light_raster.glsl"

vec3 getHalfExtent(Box box) {
  return abs(box.halfAxes[0]) + abs(box.halfAxes[1]) + abs(box.halfAxes[2]);
}

// The smallest depth that any point of an instance has in the face that contains it. All clusters
// of the instance use it, so they agree on the cut and leave no cracks. Like a clipmap's, the level
// of detail then depends on the map and never on the camera.
float getNearestDepth(LocalLightView view, Instance instance) {
  Box box =
      getCasterBox(view, instance, meshes[instance.mesh].centre, meshes[instance.mesh].halfSize);
  precise vec3 gap = max(abs(box.centre) - getHalfExtent(box), 0.0);
  return view.faces == kCubeFaces ? max(gap.x, max(gap.y, gap.z)) : gap.z;
}

// The texels of a viewport, measured from its origin, whose centres a box may cover. `top` is the
// greatest value that the box can store in them. The tolerances allow for rounding.
Rect projectBox(LocalLightView view, ShadowViewport viewport, Box inFace, out float top) {
  Rect whole = Rect(ivec2(0), ivec2(viewport.texels - 1));
  vec3 extent = getHalfExtent(inFace);
  extent += 1e-5 * (length(inFace.centre) + length(extent)) + 1e-5;
  vec2 depths = inFace.centre.z + vec2(-extent.z, extent.z);
  top = 1.0001 / max(depths.x, 0.5 * kLightNearMetres);
  if (depths.x <= kLightNearMetres) return whole;

  vec2 low = inFace.centre.xy - extent.xy;
  vec2 high = inFace.centre.xy + extent.xy;
  float halfFace = 0.5 * float(viewport.faceTexels);
  vec2 shift = halfFace - vec2(viewport.firstTexel) - 0.5;
  low = min(low / depths.x, low / depths.y) * (halfFace / view.tanHalfAngle) + shift;
  high = max(high / depths.x, high / depths.y) * (halfFace / view.tanHalfAngle) + shift;
  return intersect(Rect(toTexel(ceil(low - 0.1)), toTexel(high + 0.1)), whole);
}

bool mayOverlapViewport(LocalLightView view, ShadowViewport viewport, Box inFace) {
  vec2 low = vec2(viewport.firstTexel) / float(viewport.faceTexels);
  vec2 high = vec2(viewport.firstTexel + viewport.texels) / float(viewport.faceTexels);
  return overlapsFaceRect(view, inFace, low, high);
}

RasterTarget loadListedTarget(uint index) {
  return loadTarget(index, getPhysicalPage(viewports[index]));
}

uint getLayerInTarget(RasterTarget target, uint instanceIndex) {
  return getCasterLayer(instanceIndex);
}

bool mayGroupOverlapTarget(RasterTarget target, GroupWork listed, ClusterGroup group) {
  LocalLightView view = lightViews[target.viewport.light];
  Box box = getCasterBox(view, instances[listed.instance], group.centre, group.halfSize);
  return (target.viewport.layers & getCasterLayer(listed.instance)) != 0u &&
         isInRange(box, view.rangeMetres) &&
         mayOverlapViewport(view, target.viewport, transformBoxToFace(target.viewport.face, box));
}

float getLodTexelMetres(RasterTarget target, Instance instance) {
  LocalLightView view = lightViews[target.viewport.light];
  return getNearestDepth(view, instance) * getTexelAngle(view, target.viewport.faceTexels);
}
