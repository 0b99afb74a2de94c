// The index of a page in a light's page table, and mip selection.
#include "14_local_lights/faces.glsl"
#include "14_local_lights/light_maps.h"
#include "common/frame.glsl"

layout(std430) buffer LightTables { LightTable lightTables[]; };
layout(std430) buffer PageTable { uint table[]; };
layout(std430) buffer LightRequestCounts { LightRequestTotals lightTotals; };

int getFaceTexels(int mip) { return kMaxMapTexels >> mip; }

uint getEntryIndex(uint tableOffset, uint faceCount, uint face, int mip, ivec2 page) {
  int side = kMaxMapPages >> mip;
  return tableOffset + countEntriesDownTo(faceCount, mip + 1) +
         uint((int(face) * side + page.y) * side + page.x);
}

uint getEntryIndex(uint owner, ivec2 page) {
  if (owner == kAtlasOwner) return kFirstLightEntry + uint(page.x);
  uint light = getOwnerLight(owner);
  return getEntryIndex(lightTables[light].offset, lightViews[light].faces, getOwnerFace(owner),
                       getOwnerMip(owner), page);
}

// The coarsest mip whose texel is no larger than the pixel. The pixel grows with its depth from the
// eye and the texel with its depth from the light, so it is their ratio that counts.
int computeMip(LocalLightView view, float viewDepth, float lightDepth) {
  float pixelMetres = getPixelMetres(viewDepth);
  float texelMetres = lightDepth * getTexelAngle(view, kMaxMapTexels);
  return int(clamp(log2(pixelMetres / texelMetres) + view.lodBias, 0.0, float(kLastMip)));
}

// The marker and the sampler both call it.
int selectMip(uint light, float viewDepth, FacePoint point) {
  return max(computeMip(lightViews[light], viewDepth, point.depth), lightTables[light].finestMip);
}
