// The constants and structs of local lights: faces, mips, tiles, owner keys, tables and viewports.
#pragma once
#include "08_caching/cache.h"
#include "common/local_light.h"
SHARED_BEGIN

const uint kSpotFaces = 1u;
const uint kParaboloidFaces = 2u;
const uint kCubeFaces = 6u;

// A face has 8 mips, from 128 x 128 pages down to one. Each of them is a map.
const int kLastMip = 7;

// Casters nearer to a light than this are clipped away.
const float kLightNearMetres = 0.002f;

struct LocalLightView {
  ivec3 cell;
  uint faces;  // 0 if it has no maps
  vec3 offset;
  float tanHalfAngle;  // of each face: 1 for a cube's
  vec3 axisX;          // the light's axes in the world; face 0 looks along z
  float rangeMetres;
  vec3 axisY;
  float lodBias;
  vec3 axisZ;
  int tileTexels;    // 0 if it has pages; otherwise each face is one tile of this width
  uint dirtyLayers;  // the layers of its tiles that are redrawn in this frame
  uint keepsPages;   // 0 if it has moved or is new
  uvec2 padding;
};
ASSERT_SIZE(LocalLightView, 96)

// The owner key of one mip of one face. Smaller keys than kFirstLightOwner are levels of clipmaps.
const uint kFirstLightOwner = 1u << 20;
SHARED_FUNCTION uint packLightMap(uint light, uint face, int mip) {
  return light << 6 | face << 3 | uint(mip);
}
SHARED_FUNCTION uint packLightOwner(uint light, uint face, int mip) {
  return kFirstLightOwner + packLightMap(light, face, mip);
}
SHARED_FUNCTION bool isLightOwner(uint owner) {
  return owner >= kFirstLightOwner && owner != kNoOwner;
}
SHARED_FUNCTION uint getOwnerLight(uint owner) { return (owner - kFirstLightOwner) >> 6; }
SHARED_FUNCTION uint getOwnerFace(uint owner) { return owner >> 3 & 7u; }
SHARED_FUNCTION int getOwnerMip(uint owner) { return int(owner & 7u); }

// Tiles are made of cells of 8 x 8 texels, numbered in Morton order. Any 4^n cells that start on a
// multiple of 4^n then form a square.
const int kTileCellTexels = 8;

SHARED_FUNCTION ivec2 getCellOrigin(uint cell) {
  uvec2 bits = uvec2(cell, cell >> 1) & 0x55555555u;
  bits = (bits | bits >> 1u) & 0x33333333u;
  bits = (bits | bits >> 2u) & 0x0f0f0f0fu;
  bits = (bits | bits >> 4u) & 0x00ff00ffu;
  return ivec2((bits | bits >> 8u) & 0xffffu) * kTileCellTexels;
}

// An atlas page is a physical page that holds tiles. Atlas page n is the virtual page (n, 0) of the
// owner kAtlasOwner, which is no single light.
const uint kAtlasPageCells = 256u;
const uint kAtlasOwner = kFirstLightOwner + (kMaxLights << 6);

// The light grid has a cell for each 16 x 16 pixels, with one bit for each light.
const int kGridPixels = 16;

// The value in NearestDepths of a light that is in no cell.
const uint kNotSeen = 0xffffffffu;

// A pixel's mask has 4 bits for each of the first 16 lights that illuminate it and cast shadows.
const uint kMaskLights = 16u;

// The entries of the page table that local lights use. Their tables are laid out contiguously in
// each frame. Full tables for 2048 point lights would take 1 GiB. This is 2 MiB: enough for the
// atlas pages, and for three point lights with all their mips or 8192 with their last two.
const uint kLightTableEntries = 1u << 19;
const uint kAtlasEntries = kMaxPoolPages;

// They follow the entries of four clipmaps of 17 levels. The atlas pages' entries come first.
const uint kFirstLightEntry = 4u * 17u * uint(kMaxMapPages * kMaxMapPages);

// A cached page whose mip has no table in this frame refers to this entry, which nothing reads.
const uint kUnusedLightEntry = kFirstLightEntry + kLightTableEntries;

// During marking, an entry has a flag for being in markedPages. From kRequestedShift on, it has one
// bit for each number of mips by which overflow handling may coarsen its light, which is set if the
// page is requested at that coarsening. Its low 16 bits are the columns and rows of the page,
// kLightCellTexels wide, that hold receivers. All are cleared before allocation.
const uint kEntryListed = 1u << 17;
const int kRequestedShift = 24;
const int kLightCellTexels = 16;

struct LightTable {
  uint offset;
  int finestMip;  // past kLastMip if it has no table
  uint pagesRequested;
  uint padding;
};
ASSERT_SIZE(LightTable, 16)

// Each step of overflow handling coarsens a quarter of the lights by one mip.
const uint kOverflowGroups = 4u;
const uint kMaxOverflowSteps = kOverflowGroups * uint(kLastMip);

struct LightRequestTotals {
  uint listed;         // the length of markedPages
  uint withReceivers;  // these come first in the list
  uint atlasPages;
  uint overflowSteps;                    // carries over to the next frame
  uint requested[kOverflowGroups * 8u];  // by coarsening and group
};
ASSERT_SIZE(LightRequestTotals, 144)

SHARED_FUNCTION int getMipCoarsening(uint light, uint overflowSteps) {
  return int((overflowSteps + light % kOverflowGroups) / kOverflowGroups);
}

// The last mip comes first, so a table can end at any mip: 1 + 4 + 16 + ... pages for each face.
SHARED_FUNCTION uint countEntriesDownTo(uint faces, int mip) {
  return faces * (((1u << 2 * (kLastMip + 1 - mip)) - 1u) / 3u);
}

// A square of texels to be redrawn: a page of a face, or a tile that holds a whole face.
struct ShadowViewport {
  ivec2 firstTexel;  // in the face
  ivec2 origin;      // its origin in the pool or the atlas
  int texels;
  int faceTexels;
  uint light;
  uint face;
  uint layers;
  uint next;  // the index, plus 1, of the face's next viewport; 0 ends the linked list
};
ASSERT_SIZE(ShadowViewport, 40)

SHARED_FUNCTION uint getPhysicalPage(ShadowViewport viewport) {
  return uint(viewport.origin.y >> kPageShift) * kPoolColumns +
         uint(viewport.origin.x >> kPageShift);
}
SHARED_FUNCTION ivec2 getOriginInPage(ShadowViewport viewport) {
  return viewport.origin & (kPageTexels - 1);
}

// Viewports are drawn into a framebuffer with no attachments that is this wide.
const int kLightFramebufferTexels = 16 * kPageTexels;

struct LightViewports {
  uint first[kCubeFaces];  // the index, plus 1, of the head of each face's linked list
  uint count;
  uint layers;
  uint faceWidths;  // the OR of their faceTexels, each of which is a power of two
};
ASSERT_SIZE(LightViewports, 36)

// Up to 64 meshlets of an instance that a light sees.
struct LightBatch {
  uint instance;
  uint firstMeshlet;
  uint light;
  uint faceMask;
};
ASSERT_SIZE(LightBatch, 16)

struct ViewportCounts {
  uint lightGroups[3];     // a dispatch: one row of groups per light with viewports
  uint viewportGroups[3];  // a dispatch: one group per viewport
  uint batchGroups[3];
  uint batches;
  uint commands[2];  // opaque and alpha-tested; either may exceed its list's capacity
  uint quads[4];     // an indirect draw: four vertices per viewport
};
ASSERT_SIZE(ViewportCounts, 64)

SHARED_END
