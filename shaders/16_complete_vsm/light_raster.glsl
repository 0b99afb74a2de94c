// Supplies VIEW_RASTER for local lights. A target is a viewport: a page of a face, or a tile of an
// atlas page. See chapter 15's clipmap_raster.glsl for what each function is for.
#include "14_local_lights/caster_in_viewport.glsl"
#include "16_complete_vsm/perspective_triangle.glsl"

// Each tile that a binned triangle overlaps repeats its setup, which is costly with perspective,
// and an atlas page's bin holds the triangles of many lights. So only the largest triangles are
// binned.
const float kMaxGroupTriangleCost = 4096.0;

struct RasterTarget {
  uint viewportIndex;
  ShadowViewport viewport;
  uint physicalPage;
};

// `key` is the index of the viewport.
RasterTarget loadTarget(uint key, uint physicalPage) {
  return RasterTarget(key, viewports[key], physicalPage);
}

vec3 transformVertex(RasterTarget target, Instance instance, vec3 inObject) {
  LocalLightView view = lightViews[target.viewport.light];
  return projectToViewport(target.viewport, view,
                           transformVertexToFace(instance, view, target.viewport.face, inObject));
}

Triangle setUpTriangle(RasterTarget target, mat3 positions, inout uvec3 vertices) {
  ivec2 origin = getOriginInPage(target.viewport);
  return setUpPerspectiveTriangle(positions, Rect(origin, origin + target.viewport.texels - 1));
}

// A texel grows in proportion to its depth.
float getUvPerTexel(RasterTarget target, Instance instance) {
  return getUvPerTexelAtOneMetre(instance, target.viewport);
}
float getTexelScale(Triangle triangle, ivec2 texel) {
  float inverseDepth = dot(triangle.plane, vec3(vec2(texel) + 0.5 - triangle.origin, 1.0));
  return 1.0 / clamp(inverseDepth, triangle.depthRange.x, triangle.depthRange.y);
}

ivec2 getAbsoluteTexelOrigin(RasterTarget target) {
  return target.viewport.firstTexel - getOriginInPage(target.viewport);
}

// An atlas page holds many viewports, so a triangle in its bin must name its own.
struct BinnedTriangle {
  uint instance;
  uint firstIndex;
  uint texels;
  uint viewportIndex;
};

BinnedTriangle makeBinnedTriangle(RasterTarget target, uint instance, uint firstIndex,
                                  uint texels) {
  return BinnedTriangle(instance, firstIndex, texels, target.viewportIndex);
}

RasterTarget loadBinnedTarget(BinnedTriangle entry, MappedPage page) {
  return loadTarget(entry.viewportIndex, page.physicalPage);
}
