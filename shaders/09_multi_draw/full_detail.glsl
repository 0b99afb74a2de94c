// Supplies MESH_LOD for cull_meshlets.comp: every map draws the instance's own mesh.

void cullBatch(MeshletBatch batch) {
  cullMeshlet(batch, meshes[instances[batch.instance].mesh],
              batch.firstMeshlet + gl_LocalInvocationIndex);
}
