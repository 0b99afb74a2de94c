#include "common/import/meshes.hpp"

#include <assimp/scene.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <span>

#include "common/core/parallel.hpp"
#include "common/import/limits.hpp"

namespace vsm {
namespace {

glm::vec3 toVec3(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }
bool isFinite(const glm::vec3& vector) { return std::isfinite(vector.x + vector.y + vector.z); }
glm::vec3 finiteOrZero(const glm::vec3& vector) { return isFinite(vector) ? vector : glm::vec3(0); }

/// Only glTF's vertex colours are linear.
Vertex convertVertex(const aiMesh& source, unsigned i, const UvMapping& mapping, bool linear) {
  Vertex vertex{.position = finiteOrZero(toVec3(source.mVertices[i]))};
  if (source.HasNormals()) vertex.normal = finiteOrZero(toVec3(source.mNormals[i]));
  if (source.HasTextureCoords(mapping.channel)) {
    // assimp's v runs up the image.
    const glm::vec3 uv = finiteOrZero(toVec3(source.mTextureCoords[mapping.channel][i]));
    vertex.uv = mapping.transform * glm::vec3(uv.x, 1 - uv.y, 1);
  }
  if (source.HasVertexColors(0)) {
    const aiColor4D& given = source.mColors[0][i];
    glm::vec3 colour = finiteOrZero({given.r, given.g, given.b});
    if (!linear && std::max({colour.r, colour.g, colour.b}) >= 2) colour /= 255;  // as bytes
    colour = glm::clamp(colour, 0.0f, 1.0f);
    vertex.colour = {glm::round((linear ? colour : glm::convertSRGBToLinear(colour)) * 255.0f),
                     255};
  }
  return vertex;
}

/// Most formats give each corner a vertex of its own, and meshlets are built from shared ones.
void weld(MeshData& mesh) {
  std::vector<unsigned> remap(mesh.vertices.size());
  std::vector<Vertex> welded(meshopt_generateVertexRemap(remap.data(), mesh.indices.data(),
                                                         mesh.indices.size(), mesh.vertices.data(),
                                                         mesh.vertices.size(), sizeof(Vertex)));
  meshopt_remapVertexBuffer(welded.data(), mesh.vertices.data(), mesh.vertices.size(),
                            sizeof(Vertex), remap.data());
  for (std::uint32_t& index : mesh.indices) index = remap[index];
  mesh.vertices = std::move(welded);
}

/// Points, lines and triangles with no area cast no shadow, and a stray one would spoil the
/// framing.
MeshData convertMesh(const ModelSource& model, const aiMesh& source,
                     std::atomic<std::size_t>& broken) {
  MeshData mesh;
  for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
    if (face.mNumIndices != 3) continue;
    const auto corner = [&](int i) { return toVec3(source.mVertices[face.mIndices[i]]); };
    if (!isFinite(corner(0) + corner(1) + corner(2))) {
      ++broken;
    } else if (source.HasBones() ||
               glm::cross(glm::dvec3(corner(1) - corner(0)), glm::dvec3(corner(2) - corner(0))) !=
                   glm::dvec3(0)) {
      mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    }
  }
  if (mesh.indices.empty()) return mesh;

  const UvMapping mapping = model.uvMapping(source.mMaterialIndex);
  mesh.vertices.reserve(source.mNumVertices);
  for (unsigned i = 0; i < source.mNumVertices; ++i)
    mesh.vertices.push_back(convertVertex(source, i, mapping, model.isGltf()));
  if (!source.HasBones()) weld(mesh);
  return mesh;
}

}  // namespace

std::vector<MeshData> importMeshes(const ModelSource& source, LoadProgress& progress) {
  const std::span parts(source.scene().mMeshes, source.scene().mNumMeshes);
  const ModelLimits limits;
  double triangles = 0;
  for (const aiMesh* part : parts) triangles += part->mNumFaces;
  limits.triangles.check(triangles);

  std::vector<MeshData> meshes(parts.size());
  std::atomic<std::size_t> broken = 0;
  parallelFor(parts.size(),
              [&](std::size_t i) { meshes[i] = convertMesh(source, *parts[i], broken); });
  if (broken > 0) {
    progress.warn(fmt::format("triangles with a corner that is not a number are left out: {}",
                              broken.load()));
  }

  if (std::ranges::any_of(parts, [](const aiMesh* part) { return part->mNumAnimMeshes > 0; }))
    progress.warn("its morph targets are ignored");

  double vertices = 0;
  for (const MeshData& mesh : meshes) vertices += static_cast<double>(mesh.vertices.size());
  limits.vertices.check(vertices);
  return meshes;
}

}  // namespace vsm
