#include "common/scenes/model.hpp"

namespace vsm {

std::vector<InstanceId> Model::place(World& world, const glm::dmat4& where, bool animated) {
  for (auto& [material, builder] : std::exchange(builders_, {})) {
    meshes_[material] = world.addMesh(std::move(builder.mesh));
  }
  std::vector<InstanceId> instances;
  for (const auto& [material, mesh] : meshes_) {
    instances.push_back(world.add(
        {.mesh = mesh, .material = material, .worldFromObject = where, .animated = animated}));
  }
  return instances;
}

}  // namespace vsm
