// The data that GPU culling writes and the multi-draw reads.
#pragma once
#include "08_caching/cache.h"
SHARED_BEGIN

// The dirty page hierarchy. At mip 0 a word covers a block of 4 x 4 pages with one bit per page:
// the low half for the dynamic layer, the high half for the static layer. Each word of a higher mip
// is the OR of four words of the mip below.
const int kBlockShift = 2;
const int kHierarchyMipCount = 6;        // from 32 x 32 blocks to 1
const uint kHierarchyWordCount = 1365u;  // 1024 + 256 + 64 + 16 + 4 + 1

struct DirtyPageHierarchy {
  // The rectangle around all dirty pages, as (128 - first, last + 1): it can then grow from zeros
  // by atomicMax alone.
  int bounds[4];
  uint words[kHierarchyWordCount];
};
ASSERT_SIZE(DirtyPageHierarchy, 5476)

// Up to 64 meshlets of an instance that overlaps dirty pages: the work of one group.
const uint kBatchMeshlets = 64u;

struct MeshletBatch {
  uint instance;
  uint firstMeshlet;  // within the instance's mesh
  uint mapMask;       // a bit for each map where the instance overlaps dirty pages
};
ASSERT_SIZE(MeshletBatch, 12)

// One meshlet, drawn once for each dirty page that it overlaps. OpenGL reads the first five words.
struct DrawCommand {
  uint indexCount;
  uint rectCount;  // to OpenGL, the instance count
  uint firstIndex;
  uint baseVertex;
  uint firstRect;  // to OpenGL, the base instance
  uint instance;
};
ASSERT_SIZE(DrawCommand, 24)

// The first and last page, inclusive, in packPage()'s format. They are equal unless the list is
// full.
struct ClipRect {
  uint first;
  uint last;
};
ASSERT_SIZE(ClipRect, 8)

// Casters need one of two programs, so there are two lists of commands.
const uint kOpaqueList = 0u;
const uint kAlphaList = 1u;

struct DrawCounts {
  uint batchGroups[3];  // an indirect dispatch
  uint batches;
  uint commands[2];
  uint rects;
};
ASSERT_SIZE(DrawCounts, 28)

// The packed alpha images reserve this many mips for each material, which is enough for any
// texture that a driver accepts.
const uint kMaxAlphaMips = 16u;

SHARED_END
