// One work group per block of instances. First one thread per view tests the block's box. Then one
// thread per instance tests its box in the views that passed, and lists its cluster groups in
// batches.
// Reads: blocks, instances, groupsOfMesh, and the inputs of VIEW_CULLING. Writes: batches, work.

#include VIEW_CULLING

layout(local_size_x = kBlockInstances) in;

layout(std430) readonly buffer InstanceBlocks { InstanceBlock blocks[]; };
uniform uint blockCount;

shared uint blockViewMask;

void cullInstance(uint index) {
  Instance instance = instances[index];
  Mesh mesh = meshes[instance.mesh];
  uint viewMask = 0u;
  for (uint remaining = blockViewMask; remaining != 0u; remaining &= remaining - 1u) {
    uint view = uint(findLSB(remaining));
    if (mayInstanceOverlapView(view, index, instance, mesh)) viewMask |= 1u << view;
  }
  if (viewMask == 0u) return;

  GroupRange range = groupsOfMesh[instance.mesh];
  uint batchCount = (range.count + kBatchGroups - 1u) / kBatchGroups;
  uint first = atomicAdd(work.batches.count, batchCount);
  for (uint i = 0u; i < batchCount; ++i)
    batches[first + i] = GroupWork(index, range.first + i * kBatchGroups, viewMask, 0u);
  if (first < kMaxWorkGroups)
    atomicMax(work.batches.groups[0], min(first + batchCount, kMaxWorkGroups));
}

void main() {
  uint block = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
  uint thread = gl_LocalInvocationIndex;
  if (thread == 0u) blockViewMask = 0u;
  barrier();

  if (thread < getViewCount() && block < blockCount) {
    vec3 centre = vec3(blocks[block].cell - frame.eyeCell) * kCellMetres +
                  (blocks[block].offset - frame.eyeOffset);
    vec3 halfSize =
        blocks[block].halfSize + 1e-5 * (length(centre) + length(blocks[block].halfSize));
    if (mayBlockOverlapView(thread, centre, halfSize)) atomicOr(blockViewMask, 1u << thread);
  }
  barrier();

  if (blockViewMask != 0u && blocks[block].instances[thread] != kNoInstance)
    cullInstance(blocks[block].instances[thread]);
}
