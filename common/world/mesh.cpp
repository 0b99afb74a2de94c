#include "common/world/mesh.hpp"
#include "common/core/require.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace vsm {
namespace {

constexpr std::size_t kMeshletVertices = 64;
constexpr std::size_t kMeshletTriangles = 124;

void validate(const MeshData& mesh) {
  require(!mesh.indices.empty() && mesh.indices.size() % 3 == 0,
          "a mesh needs three indices for each of at least one triangle");
  require(std::ranges::max(mesh.indices) < mesh.vertices.size(),
          "a mesh has an index past its last vertex");
  require(std::isfinite(mesh.sway) && mesh.sway >= 0,
          "a mesh's sway must be finite and not negative");
  for (const Vertex& vertex : mesh.vertices) {
    require(vertex.position * 0.0f == glm::vec3(0),
            "a mesh has a vertex whose position is not a finite number");
  }
}

/// Fits the boxes of the meshlets, and of the whole mesh, to its vertices.
void fitBounds(Mesh& mesh) {
  mesh.bounds = {};
  for (gpu::Meshlet& meshlet : mesh.meshlets) {
    Bounds box;
    for (const std::uint32_t index :
         std::span(mesh.indices).subspan(meshlet.firstIndex, meshlet.indexCount)) {
      box.include(mesh.vertices[index].position);
    }
    box = {box.low - double{mesh.sway}, box.high + double{mesh.sway}};
    meshlet.centre = box.centre();
    meshlet.halfSize = box.halfSize();
    mesh.bounds.include(box);
  }
}

/// Stores in each vertex's alpha how far its smooth normal leans from the triangles around it, as a
/// sine. Shading needs it to hide the facets of a coarse mesh; see shaders/common/gbuffer.frag.
void measureFacets(MeshData& mesh) {
  for (Vertex& vertex : mesh.vertices) vertex.colour.a = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) -> Vertex& {
      return mesh.vertices[mesh.indices[i + k]];
    };
    const glm::vec3 facet = glm::cross(corner(1).position - corner(0).position,
                                       corner(2).position - corner(0).position);
    for (std::size_t k = 0; k < 3; ++k) {
      const float lengths = glm::length(facet) * glm::length(corner(k).normal);
      const float sine = glm::length(glm::cross(facet, corner(k).normal)) / lengths;
      if (sine <= 1)
        corner(k).colour.a = std::max(corner(k).colour.a, static_cast<std::uint8_t>(255 * sine));
    }
  }
}

float averageUvPerMetre(const MeshData& mesh) {
  double area = 0;
  double uvArea = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const Vertex& a = mesh.vertices[mesh.indices[i]];
    const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
    const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
    area += glm::length(glm::cross(b.position - a.position, c.position - a.position));
    uvArea += glm::abs(glm::determinant(glm::mat2(b.uv - a.uv, c.uv - a.uv)));
  }
  return area > 0 ? static_cast<float>(glm::sqrt(uvArea / area)) : 0;
}

}  // namespace

std::vector<gpu::Meshlet> sortIntoMeshlets(std::vector<std::uint32_t>& indices,
                                           const float* positions, std::size_t vertexCount,
                                           std::size_t strideBytes) {
  // meshoptimizer groups neighbouring triangles, with indices that are local to each group.
  std::vector<meshopt_Meshlet> groups(
      meshopt_buildMeshletsBound(indices.size(), kMeshletVertices, kMeshletTriangles));
  std::vector<unsigned> groupVertices(groups.size() * kMeshletVertices);
  std::vector<unsigned char> groupIndices(groups.size() * kMeshletTriangles * 3);
  groups.resize(meshopt_buildMeshlets(groups.data(), groupVertices.data(), groupIndices.data(),
                                      indices.data(), indices.size(), positions, vertexCount,
                                      strideBytes, kMeshletVertices, kMeshletTriangles, 0));

  // Written out again as ordinary indices, each group is a range that one draw can name.
  indices.clear();
  std::vector<gpu::Meshlet> meshlets;
  for (const meshopt_Meshlet& group : groups) {
    meshlets.push_back({.firstIndex = static_cast<std::uint32_t>(indices.size()),
                        .indexCount = group.triangle_count * 3});
    for (unsigned i = 0; i < group.triangle_count * 3; ++i) {
      indices.push_back(
          groupVertices[group.vertex_offset + groupIndices[group.triangle_offset + i]]);
    }
  }
  return meshlets;
}

Mesh::Mesh(MeshData data) : MeshData(std::move(data)) {
  validate(*this);

  meshlets = sortIntoMeshlets(indices, &vertices[0].position.x, vertices.size(), sizeof(Vertex));
  fitBounds(*this);
  measureFacets(*this);
  uvPerMetre = averageUvPerMetre(*this);
}

Mesh Mesh::deformed(std::vector<Vertex> moved) const {
  require(moved.size() == vertices.size(), "a deformed mesh must keep its number of vertices");
  Mesh result = *this;
  result.vertices = std::move(moved);
  result.wasDeformed = true;
  validate(result);
  fitBounds(result);
  measureFacets(result);
  return result;
}

}  // namespace vsm
