// Supplies SHADOW_SAMPLER for a local light: the taps that chapter 10's ray marcher makes.
//
// Let the receiver be at depth D from the light. The height of a point at depth z is D * (D / z -
// 1), and its offset is its projection from the light onto the plane at depth D. In these
// coordinates planes stay planes and rays stay straight, and every ray to the light's disc has a
// slope of at most radius / D. So the marcher can treat the light as directional.
#include "04_page_table/depth.glsl"
#include "14_local_lights/faces.glsl"
#include "14_local_lights/light_table.glsl"

uniform usampler2D pool;
uniform float lightBiasTexels;
uniform bool lightsHavePages;

const float kNoOccluder = -1e18;

// What all taps of one light for one receiver have in common.
struct SampleContext {
  uint light;
  LocalLightView view;
  uint tableOffset;
  ReceiverFrame receiverFrame;
};

SampleContext makeSampleContext(uint light, Receiver receiver) {
  LocalLightView view = lightViews[light];
  return SampleContext(light, view, lightTables[light].offset, makeReceiverFrame(view, receiver));
}

// The marcher's map index is a mip, and each tap selects its own face. So rays cross from one face
// to the next with no special case.
uint getCoarserMap(uint mip, int steps) { return min(mip + uint(steps), uint(kLastMip)); }

vec2 getRaySlopeInMap(uint mip, vec2 raySlope) { return raySlope; }

struct FaceTexel {
  uint face;
  ivec2 xy;
  int faceTexels;
  int mip;
  uint physicalPage;
  ivec2 inPage;
  bool found;
};

// Translates `point` through the light's tile, or else through the first mip from `mip` on whose
// page is mapped.
FaceTexel translatePoint(SampleContext context, FacePoint point, int mip) {
  int faceTexels = context.view.tileTexels;
  ivec2 tileOrigin = ivec2(0);
  uint entry = 0u;
  if (faceTexels != 0) {
    uint cell = tileCells[kCubeFaces * context.light + point.face];
    entry = table[kFirstLightEntry + cell / kAtlasPageCells];
    tileOrigin = getCellOrigin(cell % kAtlasPageCells);
  } else {
    for (--mip; (entry & kEntryReadable) == 0u && mip < kLastMip;) {
      ivec2 page = ivec2(point.uv * float(kMaxMapPages >> ++mip));
      entry = table[getEntryIndex(context.tableOffset, context.view.faces, point.face, mip, page)];
    }
    faceTexels = getFaceTexels(mip);
  }
  ivec2 xy = ivec2(point.uv * float(faceTexels));
  bool found = (entry & kEntryReadable) != 0u;
  return FaceTexel(point.face, xy, faceTexels, mip, found ? entry & kEntryPageMask : 0u,
                   tileOrigin + (xy & (kPageTexels - 1)), found);
}

FaceTexel translateDirection(SampleContext context, vec3 direction, int mip) {
  return translatePoint(context, projectToFace(context.view, direction), mip);
}

float getTexelMetresAtReceiver(SampleContext context, int faceTexels) {
  return context.receiverFrame.distance * getTexelAngle(context.view, faceTexels);
}

// Converts `stored`, a value of 1 / depth, to a height above the receiver's biased plane. Both are
// evaluated at the texel's centre, so a flat surface never shadows itself.
float convertToHeight(SampleContext context, float stored, FaceTexel texel) {
  ReceiverFrame receiverFrame = context.receiverFrame;
  vec3 centre =
      getFaceDirection(context.view, texel.face, (vec2(texel.xy) + 0.5) / float(texel.faceTexels));
  float axisComponent = max(dot(centre, receiverFrame.axis), 1e-3);
  float height =
      receiverFrame.distance *
      ((receiverFrame.distance * stored - dot(receiverFrame.slope, centre * receiverFrame.side)) /
           axisComponent -
       1.0);
  return max(height - lightBiasTexels * getTexelMetresAtReceiver(context, texel.faceTexels) /
                          receiverFrame.cosine,
             kNoOccluder);
}

float loadOccluderHeight(SampleContext context, FaceTexel texel) {
  uint stored = texelFetch(pool, getPhysicalPageOrigin(texel.physicalPage) + texel.inPage, 0).r;
  return texel.found ? convertToHeight(context, decodeDepth(stored), texel) : kNoOccluder;
}

float sampleOccluderHeight(SampleContext context, uint mip, vec2 offsetMetres) {
  return loadOccluderHeight(
      context,
      translateDirection(context, getOffsetPoint(context.receiverFrame, offsetMetres), int(mip)));
}

// The texel that holds the receiver itself, in the mip that marking has requested for it.
FaceTexel findReceiverTexel(SampleContext context, Receiver receiver) {
  vec3 inLight = getOffsetPoint(context.receiverFrame, vec2(0.0));
  int mip = selectMip(context.light, receiver.viewDepth, projectToFace(context.view, inLight));
  mip += getMipCoarsening(context.light, lightTotals.overflowSteps);
  return translateDirection(context, inLight, min(mip, kLastMip));
}

// Returns true if `light` has tiles or a page table in this frame.
bool hasShadowMaps(uint light) {
  return lightsHavePages && lightViews[light].faces != 0u &&
         (lightViews[light].tileTexels != 0 || lightTables[light].finestMip <= kLastMip);
}
