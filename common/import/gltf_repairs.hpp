// What assimp would misread in a valid glTF file, written in a way that it reads well.
#pragma once

#include "common/import/gltf_accessors.hpp"

namespace vsm {

void repairGltf(nlohmann::json& gltf, GltfAccessors& accessors);

}  // namespace vsm
