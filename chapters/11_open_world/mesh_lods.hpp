// The LOD chains from which culling selects a mesh; see shaders/11_open_world/mesh_lod.glsl.
#pragma once

#include "common/core/setting.hpp"
#include "common/world/world.hpp"

namespace vsm {

struct MeshLodSettings {
  float errorTexels = 0.25f;

  void declare(SettingList& list) {
    list.add(errorTexels, {"lod.error",
                           "Maximum geometric error of a mesh LOD, in shadow texels. 0 always "
                           "draws the full-detail mesh.",
                           0, 8, 0.5});
  }
};

class MeshLods {
 public:
  /// Rebuilds the chains if the world's meshes have changed. Returns true if `settings.errorTexels`
  /// has changed, in which case the caller must invalidate every page.
  bool update(const World& world, const MeshLodSettings& settings);

  /// Adds the inputs of mesh_lod.glsl.
  void addHookInputs(gl::ShaderInputs& inputs) const;

 private:
  float errorTexels_ = 0;
  std::vector<std::shared_ptr<const Mesh>> meshes_;
  gl::Buffer chains_{"mesh LOD chains"};
};

}  // namespace vsm
