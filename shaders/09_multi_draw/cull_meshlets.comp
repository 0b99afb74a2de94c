// One thread per meshlet of a queued instance: lists the dirty pages under it, in every map, and
// writes one command that draws the meshlet once for each, clipped to that page.
// Merging adjacent pages into larger rectangles would save a quarter of the triangles. But clipping
// rounds vertex positions, so a page's texels would then depend on which other pages were dirty.
// Reads: batches, dirtyHierarchies. Writes: commands, rects, counts.
#include CASTER_LAYER
#include "09_multi_draw/cull_lists.glsl"
#include "09_multi_draw/dirty_page_hierarchy.glsl"
#include "09_multi_draw/masked_casters.glsl"
#include "common/counters.glsl"
#include "common/world.glsl"

layout(local_size_x = kBatchMeshlets) in;

uniform uint trianglesCounter;
uniform uint drawsCounter;

const uint kCountOnly = 0xffffffffu;

// The bits of a block of 4 x 4 pages from `first` to `last`, which lie within it.
uint getBlockBits(ivec2 first, ivec2 last) {
  uint row = (2u << last.x) - (1u << first.x);
  return row * (0x1111u & ((16u << (4 * last.y)) - (1u << (4 * first.y))));
}

ivec2 getPageOfLowestBit(ivec2 firstPage, uint bits) {
  return firstPage + ivec2(findLSB(bits) & 3, findLSB(bits) >> 2);
}

// Keeps those of a block's pages in which some receiver will read a texel of `texels`.
uint filterByReceiverMask(uint mapIndex, ivec2 firstPage, uint bits, Rect texels) {
  for (uint left = bits; left != 0u; left &= left - 1u) {
    ivec2 page = getPageOfLowestBit(firstPage, left);
    if (!isReadByReceivers(loadTableEntry(maps[mapIndex], page) & kEntryPageMask, page, texels))
      bits &= ~(1u << findLSB(left));
  }
  return bits;
}

// Returns the number of pages, and writes their rectangles from `slot` on unless that is
// kCountOnly.
uint coverDirtyPages(MeshletBatch batch, mat4x3 transform, Meshlet meshlet, uint slot) {
  bool masked = isMasked(batch.instance);
  uint found = 0u;
  for (uint remaining = batch.mapMask; remaining != 0u; remaining &= remaining - 1u) {
    uint map = uint(findLSB(remaining));
    uint layer = getCasterLayerInMap(map, batch.instance);
    Rect texels = getTexelsUnderCaster(map, transform, meshlet.centre, meshlet.halfSize);
    Rect under = getCandidatePages(map, texels);
    if (!mayOverlapDirtyPages(map, layer, under)) continue;

    for (int y = under.first.y & ~3; y <= under.last.y; y += 4) {
      for (int x = under.first.x & ~3; x <= under.last.x; x += 4) {
        ivec2 firstPage = ivec2(x, y);
        uint bits = getDirtyBits(map, layer, 0, firstPage >> kBlockShift) &
                    getBlockBits(max(under.first - firstPage, 0), min(under.last - firstPage, 3));
        if (masked) bits = filterByReceiverMask(map, firstPage, bits, texels);
        for (; bits != 0u; bits &= bits - 1u, ++found) {
          uint page = packPage(map, getPageOfLowestBit(firstPage, bits));
          if (slot != kCountOnly) rects[slot + found] = ClipRect(page, page);
        }
      }
    }
  }
  return found;
}

void cullMeshlet(MeshletBatch batch, Mesh mesh, uint meshletInMesh) {
  Instance instance = instances[batch.instance];
  if (meshletInMesh >= mesh.meshletCount) return;
  Meshlet meshlet = meshlets[mesh.firstMeshlet + meshletInMesh];
  mat4x3 transform = getWorldFromObject(instance);

  uint rectCount = coverDirtyPages(batch, transform, meshlet, kCountOnly);
  if (rectCount == 0u) return;
  uint firstRect = mapCount + atomicAdd(counts.rects, rectCount);
  if (firstRect + rectCount <= rectCapacity) {
    coverDirtyPages(batch, transform, meshlet, firstRect);
  } else {
    // The list is full, so the meshlet is drawn over each map's whole dirty bounds. That is slower
    // but equally correct: drawing a caster again into a page that holds it changes nothing.
    firstRect = 0u;
    rectCount = mapCount;
  }

  uint list = materials[instance.material].alphaMode == kOpaque ? kOpaqueList : kAlphaList;
  commands[list * commandCapacity + atomicAdd(counts.commands[list], 1u)] =
      DrawCommand(meshlet.indexCount, rectCount, meshlet.firstIndex, 0u, firstRect, batch.instance);
  addToCounter(trianglesCounter, rectCount * (meshlet.indexCount / 3u));
  addToCounter(drawsCounter, rectCount);
}

// It defines cullBatch(), which selects the mesh and calls cullMeshlet() for this thread's meshlet.
#include MESH_LOD

void main() {
  for (uint i = gl_WorkGroupID.x; i < counts.batches; i += gl_NumWorkGroups.x)
    cullBatch(batches[i]);
}
