#include "common/scenes/coarser_meshes.hpp"

#include <meshoptimizer.h>

namespace vsm {

MeshId addWithCoarserMeshes(World& world, MeshData mesh) {
  const float* positions = &mesh.vertices[0].position.x;
  const std::size_t count = mesh.vertices.size();
  const float scale = meshopt_simplifyScale(positions, count, sizeof(Vertex));

  // Shadows need no seams for normals or colours, and seams would hold the simplifier back.
  std::vector<std::uint32_t> welded(mesh.indices.size());
  meshopt_generateShadowIndexBuffer(welded.data(), mesh.indices.data(), welded.size(), positions,
                                    count, sizeof(glm::vec3), sizeof(Vertex));

  // The coarsest comes first, since each must name the next.
  for (const std::size_t divisor : {27, 9, 3}) {
    MeshData coarse = mesh;
    float error = 0;
    coarse.indices.resize(meshopt_simplify(coarse.indices.data(), welded.data(), welded.size(),
                                           positions, count, sizeof(Vertex),
                                           welded.size() / divisor / 3 * 3, 0.1f, 0, &error));
    if (coarse.indices.empty() || 2 * coarse.indices.size() > welded.size()) continue;
    if (mesh.coarser && coarse.indices.size() < 2 * world.mesh(*mesh.coarser).indices.size())
      continue;
    mesh.coarser = world.addMesh(std::move(coarse));
    mesh.coarserError = error * scale;
  }
  return world.addMesh(std::move(mesh));
}

}  // namespace vsm
