// One row of groups per light with dirty viewports, and one thread per instance: appends the
// meshlets of each instance in range as batches, with a mask of the faces that it overlaps.
// Reads: instances, meshes, lightViews, dirtyLights, viewportsOfLight.
// Writes: lightBatches, viewportCounts, overflowStamps.
#include "14_local_lights/light_culling.glsl"

uniform uint instanceCount;

const uint kMaxGroups = 65535u;

void cullInstance(uint light, LocalLightView view, uint index) {
  Instance instance = instances[index];
  if (instance.casterMask == 0u || (getCasterLayer(index) & viewportsOfLight[light].layers) == 0u)
    return;
  Mesh mesh = meshes[instance.mesh];
  Box box = getCasterBox(view, instance, mesh.centre, mesh.halfSize);
  if (!isInRange(box, view.rangeMetres)) return;

  uint faceMask = 0u;
  for (uint face = 0u; face < view.faces; ++face) {
    if (viewportsOfLight[light].first[face] != 0u &&
        overlapsFaceRect(view, transformBoxToFace(face, box), vec2(0.0), vec2(1.0)))
      faceMask |= 1u << face;
  }
  if (faceMask == 0u) return;

  uint batchCount = (mesh.meshletCount + kBatchMeshlets - 1u) / kBatchMeshlets;
  uint first = atomicAdd(viewportCounts.batches, batchCount);
  for (uint i = first; i < min(first + batchCount, batchCapacity); ++i)
    lightBatches[i] = LightBatch(index, (i - first) * kBatchMeshlets, light, faceMask);
  if (first + batchCount > batchCapacity) markOverflowed(light);
  atomicMax(viewportCounts.batchGroups[0], min(first + batchCount, kMaxGroups));
}

void main() {
  uint light = dirtyLights[gl_WorkGroupID.x];
  LocalLightView view = lightViews[light];
  for (uint i = gl_WorkGroupID.y * kBatchMeshlets + gl_LocalInvocationIndex; i < instanceCount;
       i += gl_NumWorkGroups.y * kBatchMeshlets)
    cullInstance(light, view, i);
}
