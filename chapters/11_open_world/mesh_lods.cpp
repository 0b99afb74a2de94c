#include "11_open_world/mesh_lods.hpp"

#include <algorithm>
#include <utility>

#include "shaders/11_open_world/mesh_lod.h"

namespace vsm {

bool MeshLods::update(const World& world, const MeshLodSettings& settings) {
  const bool errorChanged =
      std::exchange(errorTexels_, settings.errorTexels) != settings.errorTexels;
  if (std::ranges::equal(meshes_, world.meshes())) return errorChanged;

  meshes_.assign(world.meshes().begin(), world.meshes().end());
  std::vector<gpu::MeshLod> links;
  for (const auto& mesh : meshes_) {
    // A deformed mesh does not match its coarser LODs, so its chain ends at the mesh itself.
    const bool hasCoarserLod = mesh->coarser && !mesh->wasDeformed;
    links.push_back(
        {hasCoarserLod ? indexOf(*mesh->coarser) : static_cast<std::uint32_t>(links.size()),
         mesh->coarserError});
  }
  chains_.assign(links);
  return errorChanged;
}

void MeshLods::addHookInputs(gl::ShaderInputs& inputs) const {
  inputs.values["MeshLods"] = gl::ShaderInputs::Block{chains_.id()};
  inputs.values["lodErrorTexels"] = errorTexels_;
}

}  // namespace vsm
