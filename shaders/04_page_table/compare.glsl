// The shadow test against a virtual map: how far is the stored surface above the receiver?
#include "04_page_table/depth.glsl"
#include "04_page_table/table.glsl"
#include "common/receiver.glsl"

uniform usampler2D pool;
uniform float normalBiasTexels;

// Beyond 87 degrees from the light a surface's plane is too steep to extrapolate.
const float kMinCosine = 0.05;

// A receiver in the space of one map: a point, and the plane through it.
struct ReceiverPlane {
  vec3 origin;  // virtual texel and depth
  vec2 slope;   // metres of depth per texel
};

// The normal bias offsets the plane in proportion to the texel size, like the error that it covers.
// The point keeps its texel: moving it along the normal too would shift every shadow sideways.
ReceiverPlane getReceiverPlane(Map map, vec3 position, vec3 normal) {
  vec3 n = mat3(map.mapFromWorld) * normal;  // xy in texels per metre, z the cosine to the light
  float texelOverCosine = map.texelMetres / max(n.z, kMinCosine);
  return ReceiverPlane(
      toMapSpace(map, position) + vec3(0.0, 0.0, normalBiasTexels * texelOverCosine),
      -n.xy * map.texelMetres * texelOverCosine);
}

// A texel holds the depth at its centre, so that is where the receiver's plane must be compared.
// A flat surface then never shadows itself, however steep it is.
float getHeightAbovePlane(ReceiverPlane plane, ivec2 virtualTexel, PhysicalTexel physical) {
  float stored = decodeDepth(texelFetch(pool, physical.xy, 0).r);
  return stored - plane.origin.z - dot(plane.slope, vec2(virtualTexel) + 0.5 - plane.origin.xy);
}

const float kNoOccluder = -1e18;

// The height of the occluder above the receiver's plane, `offsetMetres` to the side of the
// receiver. An unmapped page falls back to the nearest coarser map that has it. If none does, the
// result is kNoOccluder, so the receiver is lit.
float getOccluderHeight(uint mapIndex, vec3 position, vec3 normal, vec2 offsetMetres) {
  while (mapIndex != kNoMap) {
    Map map = maps[mapIndex];
    ReceiverPlane plane = getReceiverPlane(map, position, normal);
    ivec2 texel = toTexel(plane.origin.xy + offsetMetres / map.texelMetres);
    PhysicalTexel physical = translateTexel(map, texel);
    if (physical.found) return getHeightAbovePlane(plane, texel, physical);
    mapIndex = map.parent;
  }
  return kNoOccluder;
}
