// An object made of several materials, built once and placed as often as needed.
#pragma once

#include <map>

#include "common/scenes/mesh_builder.hpp"
#include "common/world/world.hpp"

namespace vsm {

class Model {
 public:
  /// Applies to whatever is added next, in any material.
  glm::mat4 transform{1};

  /// The builder for one material, at the model's transform and with its colour reset to white.
  MeshBuilder& operator[](MaterialId material) {
    return builders_[material].at(transform).painted(glm::vec3(1));
  }

  /// Adds an instance of each part. The first call hands the meshes to the world, and ends
  /// building.
  std::vector<InstanceId> place(World& world, const glm::dmat4& where = glm::dmat4(1),
                                bool animated = false);

 private:
  std::map<MaterialId, MeshBuilder> builders_;
  std::map<MaterialId, MeshId> meshes_;
};

}  // namespace vsm
