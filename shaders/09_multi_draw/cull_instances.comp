// One thread per instance: if its box overlaps dirty pages in any map, queues its meshlets.
// The light's view decides. A caster behind the camera still shades what is in front of it.
// Reads: instances, dirtyHierarchies. Writes: batches, counts, and the first rectangles.
#include CASTER_LAYER
#include "09_multi_draw/cull_lists.glsl"
#include "09_multi_draw/dirty_page_hierarchy.glsl"
#include "common/world.glsl"

layout(local_size_x = 64) in;

uniform uint instanceCount;

const uint kMaxGroups = 65535u;  // OpenGL's guaranteed limit per dimension

void main() {
  // The list of rectangles starts with one per map, around all of its dirty pages.
  uint index = gl_GlobalInvocationID.x;
  if (index < mapCount) {
    Rect bounds = getDirtyBounds(index);
    if (isEmpty(bounds)) bounds = Rect(ivec2(1), ivec2(0));
    rects[index] = ClipRect(packPage(index, bounds.first), packPage(index, bounds.last));
  }
  if (index >= instanceCount) return;

  Instance instance = instances[index];
  Mesh mesh = meshes[instance.mesh];
  uint mapMask = 0u;
  for (uint map = 0u; map < mapCount; ++map) {
    if ((instance.casterMask & maps[map].casterMask) == 0u) continue;
    Rect rect = getCandidatePages(
        map, getTexelsUnderCaster(map, getWorldFromObject(instance), mesh.centre, mesh.halfSize));
    if (mayOverlapDirtyPages(map, getCasterLayerInMap(map, index), rect)) mapMask |= 1u << map;
  }
  if (mapMask == 0u) return;

  uint batchCount = (mesh.meshletCount + kBatchMeshlets - 1u) / kBatchMeshlets;
  uint first = atomicAdd(counts.batches, batchCount);
  for (uint i = 0u; i < batchCount; ++i) {
    batches[first + i] = MeshletBatch(index, i * kBatchMeshlets, mapMask);
  }
  atomicMax(counts.batchGroups[0], min(first + batchCount, kMaxGroups));
}
