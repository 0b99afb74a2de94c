// Finds a pixel's maximum ray length: the greatest height above the receiver of any occluder.
#include "04_page_table/compare.glsl"
#include "08_caching/hzb.glsl"
#include "10_smrt/ray_dilation.glsl"
#include MAP_SELECTION

uniform float sceneRayLengthMetres;  // the length of a ray that crosses the whole scene

struct RayBounds {
  float metres;
  bool covered;  // every texel under the cone of rays holds an occluder
};

// Returns the minimum and maximum depth within `radius` texels, from at most 2 x 2 HZB cells. A
// missing page could hold any depth, so it sets `complete` to false.
vec2 loadMinMaxDepthAround(Map map, vec2 centre, float radius, out bool complete) {
  ivec2 low = toTexel(centre - radius);
  ivec2 high = toTexel(centre + radius);
  int shift = clamp(int(ceil(log2(2.0 * radius))), kHzbCellShift, kPageShift);

  vec2 bounds = vec2(-kNoOccluder, kNoOccluder);
  complete = true;
  for (int corner = 0; corner < 4; ++corner) {
    ivec2 texel = ivec2(corner % 2 == 0 ? low.x : high.x, corner < 2 ? low.y : high.y);
    uint entry = loadTableEntry(map, texel >> kPageShift);
    vec2 ofCell = loadMinMaxDepth(entry & kEntryPageMask, texel, shift);
    if (isReadable(entry)) bounds = vec2(min(bounds.x, ofCell.x), max(bounds.y, ofCell.y));
    complete = complete && isReadable(entry);
  }
  return bounds;
}

// The rays fill a cone toward the sun. The maximum depth under the cone limits its length, and a
// shorter cone is narrower, so its maximum may be lower again. On open ground, a cone as long as a
// mountain is high shrinks to less than a texel in three iterations.
RayBounds findMaxRayLength(uint finestMap, Receiver receiver) {
  float finestTexelMetres = maps[finestMap].texelMetres;
  RayBounds rayBounds = RayBounds(sceneRayLengthMetres, false);
  for (int attempt = 0; attempt < 4; ++attempt) {
    float radiusMetres = max(rayBounds.metres, 0.0) * frame.sunTanRadius;
    Map map = maps[getCoarserMap(finestMap, computeLevelOffset(radiusMetres, finestTexelMetres))];
    ReceiverPlane plane = getReceiverPlane(map, receiver.position, receiver.normal);
    float radius = radiusMetres / map.texelMetres + 1.0;
    bool complete;
    vec2 heights = loadMinMaxDepthAround(map, plane.origin.xy, radius, complete) - plane.origin.z;
    if (!complete) break;

    bool settled = heights.y > 0.5 * rayBounds.metres;
    float planeRise = (abs(plane.slope.x) + abs(plane.slope.y)) * radius;
    rayBounds = RayBounds(heights.y, settled && heights.x > planeRise);
    if (settled || rayBounds.metres * frame.sunTanRadius < 0.5 * finestTexelMetres) break;
  }
  return rayBounds;
}
