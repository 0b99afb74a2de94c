// Nine threads per page with receivers: requests the page with its dilation, and the coarser pages
// that rays will read. Each thread takes one of 3 x 3 points over the receivers' bounding box. A
// point beyond the face's edge projects into the adjacent face, so that rays find pages there too.
// Then one thread per face requests its last mip.
// Reads: lightViews, lightTables, localLights. Reads and writes: table, markedPages, lightTotals.
#include "10_smrt/ray_dilation.glsl"
#include "14_local_lights/light_marking.glsl"
#include "common/local_light.glsl"

layout(local_size_x = 64) in;

uniform int rayCount;

// Parent pages are requested for occluders down to this distance from the light, as a fraction of
// its range. Rays that come nearer read the last mip.
const float kNearestOccluderFraction = 1.0 / 8.0;

// Also marks the page that replaces `page` if its light is coarsened by 1, 2, ... 7 mips, so that
// overflow handling only has to read totals. The first thread to set a bit sets all that follow
// from it.
void requestPage(uint light, uint face, int mip, ivec2 page) {
  bool wasUnset = true;
  for (int coarsening = 0; wasUnset && coarsening <= kLastMip; ++coarsening) {
    bool isNew;
    wasUnset = setEntryBits(packLightOwner(light, face, min(mip + coarsening, kLastMip)),
                            page >> coarsening, 1u << kRequestedShift + coarsening, isNew);
    if (wasUnset)
      atomicAdd(lightTotals.requested[uint(coarsening) * kOverflowGroups + light % kOverflowGroups],
                1u);
  }
}

// `side` is -1, 0 or 1 on each axis.
void requestAround(PageRequest receivers, vec2 side) {
  uint light = getOwnerLight(receivers.owner);
  LocalLightView view = lightViews[light];
  int receiverMip = getOwnerMip(receivers.owner);
  uvec2 cells = uvec2(table[receivers.tableIndex]) >> uvec2(0, 8) & 0xffu;
  vec2 low = vec2(findLSB(cells) * kLightCellTexels) + 0.01;
  vec2 high = vec2((findMSB(cells) + 1) * kLightCellTexels) - 0.01;
  vec2 uv = (vec2(receivers.virtualPage * kPageTexels) + mix(low, high, 0.5 + 0.5 * side)) /
            float(getFaceTexels(receiverMip));

  float radius = rayCount > 0 ? localLights[light].radiusMetres : 0.0;
  float maxRayAngle = radius / (kNearestOccluderFraction * view.rangeMetres);
  int lastParent = receiverMip +
                   computeLevelOffset(maxRayAngle, getTexelAngle(view, getFaceTexels(receiverMip)));
  float dilationInTexels = 2.0 + (radius > 0.0 ? getRayDilationTexels() : 0.0);
  for (int mip = receiverMip; mip <= min(lastParent, kLastMip - 1); ++mip) {
    vec2 dilatedUv = uv + side * dilationInTexels / float(getFaceTexels(mip));
    FacePoint point =
        projectToFace(view, getFaceDirection(view, getOwnerFace(receivers.owner), dilatedUv));
    requestPage(light, point.face, mip, ivec2(point.uv * float(kMaxMapPages >> mip)));
  }
}

void main() {
  uint end = 9u * lightTotals.withReceivers;
  for (uint i = 9u * lightTotals.atlasPages + gl_GlobalInvocationID.x; i < end;
       i += 64u * gl_NumWorkGroups.x)
    requestAround(markedPages[i / 9u], vec2(i % 3u, i / 3u % 3u) - 1.0);

  for (uint i = gl_GlobalInvocationID.x; i < kCubeFaces * lightSlots;
       i += 64u * gl_NumWorkGroups.x) {
    uint light = i / kCubeFaces;
    if (lightTables[light].finestMip <= kLastMip && i % kCubeFaces < lightViews[light].faces)
      requestPage(light, i % kCubeFaces, kLastMip, ivec2(0));
  }
}
