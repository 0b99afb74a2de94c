// Supplies VIEW_RASTER and VIEW_TARGETS for a clipmap: the vertex transform and triangle setup for
// an orthographic page.
//
// A target is what a cluster is drawn into, and here it is a page. The file also supplies Triangle
// and Span, with the functions of triangle.glsl.
#include "04_page_table/maps.glsl"
#include "15_compute_raster/triangle.glsl"
#include "common/world.glsl"
#include CASTER_ANIMATION
#include "07_allocation/dirty_page_list.glsl"
#include "08_caching/page_rect.glsl"
#include "15_compute_raster/work.h"
#include CASTER_LAYER

// Up to this cost, a triangle that is too large for one thread is drawn by its cluster's work group
// and not binned. A clipmap bins them all.
const float kMaxGroupTriangleCost = 0.0;

struct RasterTarget {
  ivec2 virtualPage;
  uint map;
  uint physicalPage;
};

// `key` is VisibleCluster::target, here as packPage writes it.
RasterTarget loadTarget(uint key, uint physicalPage) {
  return RasterTarget(unpackPage(key), unpackMap(key), physicalPage);
}

// Returns (x, y, depth) as transformCasterToMap does, with x and y in texels from the origin of
// `page`.
//
// A vertex is transformed again for every triangle that shares it, and by several shaders.
// `precise` makes them all round identically, or cracks would open between them. For the same
// reason the position is snapped to 1/256 of a texel, the subpixel precision of a hardware
// rasteriser.
vec3 transformVertexToPage(Instance instance, Map map, ivec2 page, vec3 inObject) {
  inObject = animateVertex(map, instance, inObject);
  precise mat4x3 transform = getTransformRelativeTo(instance, map.anchorCell, map.anchorOffset);
  precise vec3 fromAnchor = transform[3];
  for (int axis = 0; axis < 3; ++axis)
    fromAnchor = fma(transform[axis], vec3(inObject[axis]), fromAnchor);
  precise vec3 inLight = vec3(map.anchorTexel, 0.0);
  for (int axis = 0; axis < 3; ++axis)
    inLight = fma(map.mapFromWorld[axis].xyz, vec3(fromAnchor[axis]), inLight);
  precise vec2 inPage = inLight.xy + vec2((map.anchorPage - map.originPage - page) * kPageTexels);
  return vec3(roundEven(inPage * 256.0) / 256.0, inLight.z);
}

vec3 transformVertex(RasterTarget target, Instance instance, vec3 inObject) {
  return transformVertexToPage(instance, maps[target.map], target.virtualPage, inObject);
}

void sortByY(inout vec3 a, inout vec3 b, inout uint vertexOfA, inout uint vertexOfB) {
  if (a.y <= b.y) return;
  vec3 position = a;
  a = b;
  b = position;
  uint vertex = vertexOfA;
  vertexOfA = vertexOfB;
  vertexOfB = vertex;
}

// Sorts the positions by y, and reorders `vertices` with them.
Triangle setUpTriangle(RasterTarget target, mat3 positions, inout uvec3 vertices) {
  Triangle triangle = Triangle(positions[0], positions[1], positions[2]);
  sortByY(triangle.low, triangle.middle, vertices.x, vertices.y);
  sortByY(triangle.middle, triangle.high, vertices.y, vertices.z);
  sortByY(triangle.low, triangle.middle, vertices.x, vertices.y);
  return triangle;
}

// The alpha test takes the product of these two as the width of a texel in texture coordinates.
float getUvPerTexel(RasterTarget target, Instance instance) {
  return instance.uvPerMetre * maps[target.map].texelMetres;
}
float getTexelScale(Triangle triangle, ivec2 texel) { return 1.0; }

// Added to a texel of the page, it gives the coordinate that the alpha test's dither depends on.
ivec2 getAbsoluteTexelOrigin(RasterTarget target) {
  return (maps[target.map].originPage + target.virtualPage) * kPageTexels;
}

// A large triangle in a page's bin. The page itself is its target.
struct BinnedTriangle {
  uint instance;
  uint firstIndex;
  uint texels;  // see packRect; the caster's layer is in the top bits
};

BinnedTriangle makeBinnedTriangle(RasterTarget target, uint instance, uint firstIndex,
                                  uint texels) {
  return BinnedTriangle(instance, firstIndex, texels);
}

RasterTarget loadBinnedTarget(BinnedTriangle entry, MappedPage page) {
  return RasterTarget(page.virtualPage, page.map, page.physicalPage);
}

// The functions below enumerate every target, for the overflow path that has no list of
// visible clusters. There are work.targetCount of them, and here they are the dirty pages.
RasterTarget loadListedTarget(uint index) {
  return RasterTarget(dirtyPages[index].virtualPage, dirtyPages[index].map,
                      dirtyPages[index].physicalPage);
}

bool mayGroupOverlapTarget(RasterTarget target, GroupWork listed, ClusterGroup group) {
  if ((listed.viewMask & 1u << target.map) == 0u) return false;
  mat4x3 transform = getWorldFromObject(instances[listed.instance]);
  Rect texels = getTexelsUnderBox(maps[target.map], transform * vec4(group.centre, 1.0),
                                  getHalfAxes(transform, group.halfSize), 0.1);
  return !isEmpty(intersect(texels, getPageTexels(target.virtualPage)));
}

uint getLayerInTarget(RasterTarget target, uint instanceIndex) {
  return getCasterLayerInMap(target.map, instanceIndex);
}

// The width of a texel, for the selection of the instance's level of detail.
float getLodTexelMetres(RasterTarget target, Instance instance) {
  return maps[target.map].texelMetres;
}
