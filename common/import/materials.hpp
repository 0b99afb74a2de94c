// A model file's materials.
#pragma once

#include "common/import/source.hpp"
#include "common/scenes/scene.hpp"

namespace vsm {

/// Returns a handle for each of the file's materials. Those that are alike share one.
std::vector<MaterialId> importMaterials(const ModelSource& source, Scene& scene,
                                        LoadProgress& progress);

}  // namespace vsm
