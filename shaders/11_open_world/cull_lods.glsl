// Supplies MESH_LOD for chapter 09's cull_meshlets.comp: culls a batch once for each mesh LOD that
// its maps select. No coarser LOD has more meshlets than the instance's own mesh, so that mesh's
// batches cover every LOD.
#include "11_open_world/mesh_lod.glsl"

void cullBatch(MeshletBatch batch) {
  Instance instance = instances[batch.instance];
  for (uint remainingMaps = batch.mapMask; remainingMaps != 0u;) {
    uint mesh = selectMeshLod(uint(findLSB(remainingMaps)), instance);
    batch.mapMask = 0u;
    for (; remainingMaps != 0u && selectMeshLod(uint(findLSB(remainingMaps)), instance) == mesh;
         remainingMaps &= remainingMaps - 1u)
      batch.mapMask |= 1u << findLSB(remainingMaps);
    cullMeshlet(batch, meshes[mesh], batch.firstMeshlet + gl_LocalInvocationIndex);
  }
}
