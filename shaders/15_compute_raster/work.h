// The cluster hierarchies, and the lists that carry a frame's work from pass to pass.
#pragma once
#include "08_caching/cache.h"
SHARED_BEGIN

// Culling traverses two hierarchies: blocks of instances, and each mesh's groups of clusters.

// A block is the bounding box of up to 64 nearby instances.
const uint kBlockInstances = 64u;
const uint kNoInstance = 0xffffffffu;

struct InstanceBlock {
  ivec3 cell;  // of its centre
  uint padding;
  vec3 offset;
  uint morePadding;
  vec3 halfSize;
  uint lastPadding;
  uint instances[kBlockInstances];  // kNoInstance in an unused slot
};
ASSERT_SIZE(InstanceBlock, 304)

// Up to 124 triangles at one level of detail. At depth 0 it is one of the mesh's own meshlets.
struct Cluster {
  vec3 centre;
  uint firstIndex;
  vec3 halfSize;
  uint indexCount;
  float error;  // the maximum distance from the original surface, in the mesh's units
  uint depth;   // how many times its triangles have been halved
  uvec2 padding;
};
ASSERT_SIZE(Cluster, 48)

// Neighbouring clusters that were simplified as one. The resulting clusters are their parents.
const uint kGroupClusters = 16u;
const float kNoParent = 3e38f;

struct ClusterGroup {
  vec3 centre;
  uint firstCluster;
  vec3 halfSize;
  uint clusterCount;
  float minError;     // among its clusters
  float parentError;  // greater than all of theirs; kNoParent if it could not be simplified
  uvec2 padding;
};
ASSERT_SIZE(ClusterGroup, 48)

// The range of a mesh's groups, of all depths together.
struct GroupRange {
  uint first;
  uint count;
};
ASSERT_SIZE(GroupRange, 8)

// The arguments of an indirect dispatch over a list, followed by the list's length.
struct ListHead {
  uint groups[3];
  uint count;
};
ASSERT_SIZE(ListHead, 16)

// Shaders loop when there is more work than this many work groups.
const uint kMaxWorkGroups = 8192u;

// The main pass (0) draws what the previous HZB does not occlude. The post pass (1) draws those of
// the remaining clusters that the main pass's HZB does not occlude.
const uint kDrawPassCount = 2u;

struct ConvergenceReport {
  // 1 if the frame reused the last one's receivers, granted all requests, and had no dirty page.
  uint isConverged;
  uint requestedPageCount;
};

struct WorkCounts {
  ListHead batches;
  ListHead groups;
  ListHead visibleClusters;  // a work group for each
  ListHead clustersToRoute;  // the same list, with a thread for each
  ListHead overflowed;       // no work groups unless visibleClusters has overflowed
  ListHead pages;            // a work group for each dirty page
  ListHead pageTiles;        // a work group for each tile of each dirty page

  uint commands[kDrawPassCount * 2u];  // opaque and alpha-tested
  uint targetCount;                    // see VIEW_TARGETS
};
ASSERT_SIZE(WorkCounts, 132)

// Some of an instance's cluster groups, with a bit for each view in which they may overlap dirty
// pages. A batch is up to 64 groups; an entry in the list of groups is one.
const uint kBatchGroups = 64u;

struct GroupWork {
  uint instance;
  uint group;
  uint viewMask;
  uint overflowed;  // 1 if some of its clusters overflowed the list of visible clusters
};
ASSERT_SIZE(GroupWork, 16)

// The states of a visible cluster.
const uint kByCompute = 0u;
const uint kByHardware = 1u;
const uint kOccluded = 2u;
const uint kDrawn = 3u;

// A packed rectangle of texels stores the caster's layer from this bit on.
const int kLayerShift = 28;

// One cluster of one instance, to be drawn into one page.
struct VisibleCluster {
  uint instance;
  uint cluster;
  uint target;  // a page or a viewport; see VIEW_RASTER
  uint physicalPage;
  uint texels;  // those of the page that its box covers, and its layer; see packRect
  float top;    // the maximum depth of its box, which is the nearest to the light
  uint path;    // kByCompute or kByHardware, if it is drawn
  uint state;
};
ASSERT_SIZE(VisibleCluster, 32)

// A page is resolved in 4 x 4 tiles of 32 x 32 texels.
const int kTileTexels = 32;
const uint kPageTiles = 16u;

// Each dirty page has a bin of large triangles. The bins are equal ranges of one list.
struct Bin {
  uint slot;                   // which range: the page's index in the dirty page list
  uint drawnLayers;            // of the page
  uint count[kDrawPassCount];  // may exceed the capacity; the excess was drawn unbinned
  uint layers;                 // those that have triangles in it
  uint drawnInPostPass;        // 1 if the post pass draws into the page
  uint resolvedTileCount;
};
ASSERT_SIZE(Bin, 28)

const uint kBinnedTriangleBytes = 12u;  // for a clipmap; see VIEW_RASTER

SHARED_END
