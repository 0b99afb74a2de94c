#include "common/import/import.hpp"

#include <assimp/scene.h>

#include <algorithm>

#include "common/core/parallel.hpp"
#include "common/import/companions.hpp"
#include "common/import/lights.hpp"
#include "common/import/limits.hpp"
#include "common/import/materials.hpp"
#include "common/import/meshes.hpp"
#include "common/import/rig.hpp"

namespace vsm {
namespace {

/// For each node: does the animation move it?
std::vector<bool> movingNodes(const Rig& rig) {
  std::vector<bool> moving;
  for (const Rig::Node& node : rig.nodes) {
    const bool keyed =
        node.positions.size() > 1 || node.rotations.size() > 1 || node.scales.size() > 1;
    moving.push_back(keyed || (node.parent >= 0 && moving[node.parent]));
  }
  return moving;
}

/// Nothing for a mesh with no triangles. One with bones is added in the first pose, and the rig
/// keeps its skin.
std::vector<std::optional<MeshId>> addMeshes(const ModelSource& source, Rig& rig, World& world,
                                             LoadProgress& progress) {
  std::vector<MeshData> data = importMeshes(source, progress);
  const std::vector<glm::dmat4> pose = rig.poseAt(0);
  std::vector<std::optional<MeshId>> ids(data.size());
  auto next = static_cast<std::uint32_t>(world.meshes().size());
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (data[i].indices.empty()) continue;
    ids[i] = MeshId{next++};
    const aiMesh& part = *source.scene().mMeshes[i];
    if (!part.HasBones()) continue;
    rig.skins.push_back({*ids[i], data[i].vertices, importBones(part, rig)});
    data[i].vertices = skinVertices(rig.skins.back(), pose);
  }
  std::erase_if(data, [](const MeshData& mesh) { return mesh.indices.empty(); });

  // Sorting triangles into meshlets is most of the work.
  std::vector<std::shared_ptr<const Mesh>> meshes(data.size());
  parallelFor(data.size(), [&](std::size_t i) {
    progress.reach(0.75 + 0.2 * static_cast<double>(i) / static_cast<double>(data.size()));
    meshes[i] = std::make_shared<const Mesh>(std::move(data[i]));
  });
  for (std::shared_ptr<const Mesh>& mesh : meshes) world.addMesh(std::move(mesh));
  return ids;
}

/// Adds the instances in the first pose, and hangs those that move on the rig.
void placeNodes(const aiScene& source, const std::vector<const aiNode*>& nodes,
                const std::vector<std::optional<MeshId>>& meshes,
                const std::vector<MaterialId>& materials, Rig& rig, World& world) {
  const std::vector<glm::dmat4> pose = rig.poseAt(0);
  const std::vector<bool> moving = movingNodes(rig);
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const unsigned index : std::span(nodes[node]->mMeshes, nodes[node]->mNumMeshes)) {
      if (!meshes[index]) continue;
      // Bones place a skinned mesh, whatever node it hangs from.
      const aiMesh& part = *source.mMeshes[index];
      const bool carried = !part.HasBones();
      const InstanceId id = world.add({.mesh = *meshes[index],
                                       .material = materials.at(part.mMaterialIndex),
                                       .worldFromObject = carried ? pose[node] : glm::dmat4(1),
                                       .animated = carried ? moving[node] : rig.loopSeconds > 0});
      if (carried && moving[node]) rig.nodes[node].instances.push_back(id);
    }
  }
}

void checkExtent(Rig& rig, World& world, LoadProgress& progress) {
  // A model may grow from nothing. The world's bounds keep the size that it reaches.
  const Bounds& bounds = world.bounds();
  if (bounds.halfSize() == glm::dvec3(0)) {
    for (int tenths = 9; tenths >= 0; --tenths) rig.apply(world, rig.loopSeconds * tenths / 10);
  }
  if (bounds.halfSize() == glm::dvec3(0)) throw ModelError(kNoTriangles);
  const glm::dvec3 farthest = glm::max(-bounds.low, bounds.high);
  ModelLimits().metres.check(std::max({farthest.x, farthest.y, farthest.z}));

  // A float's step, for a mesh whose own coordinates are far from 0, is a share of its size.
  const bool rounded = std::ranges::any_of(world.meshes(), [](const auto& mesh) {
    return glm::length(mesh->bounds.centre()) * 1e-7 > glm::length(mesh->bounds.halfSize()) * 1e-2;
  });
  if (rounded)
    progress.warn(
        "its vertices are so far from the origin that they are visibly rounded; move it nearer");
}

void readInto(const std::filesystem::path& file, Scene& scene, LoadProgress& progress) {
  const ModelSource source(file, progress);
  std::vector<const aiNode*> nodes;
  Rig rig = importNodes(source.scene(), nodes);
  double instances = 0;
  for (const aiNode* node : nodes) instances += node->mNumMeshes;
  ModelLimits().instances.check(instances);

  const std::vector<MaterialId> materials = importMaterials(source, scene, progress);
  const std::vector<std::optional<MeshId>> meshes = addMeshes(source, rig, scene.world, progress);
  placeNodes(source.scene(), nodes, meshes, materials, rig, scene.world);
  checkExtent(rig, scene.world, progress);
  importLights(source, nodes, rig, scene.world, progress);
  if (rig.loopSeconds > 0) {
    scene.animations.emplace_back([played = std::move(rig)](World& world, double seconds) mutable {
      played.apply(world, seconds);
    });
  }
}

}  // namespace

void importModel(const std::filesystem::path& file, Scene& scene, LoadProgress& progress) {
  const auto refuse = [&](const std::string& reason) {
    throw std::runtime_error(oneLine(fmt::format("cannot load {}: {}", toUtf8(file), reason)));
  };
  try {
    readInto(file, scene, progress);
  } catch (const ModelError& error) {
    refuse(error.what());
  } catch (const std::bad_alloc&) {
    refuse("there is not enough memory; simplify it");
  } catch (const std::exception& error) {
    refuse(fmt::format(
        "{}; it may be damaged, so export it again as glTF, OBJ, FBX, Collada, PLY or STL",
        error.what()));
  }
}

void importModel(const std::filesystem::path& file, Scene& scene) {
  LoadProgress progress;
  importModel(file, scene, progress);
}

bool isModelFile(const std::filesystem::path& file) {
  return file.has_extension() && Assimp::Importer().IsExtensionSupported(toUtf8(file.extension()));
}

}  // namespace vsm
