// A model file's meshes.
#pragma once

#include "common/import/source.hpp"
#include "common/world/mesh.hpp"

namespace vsm {

/// One for each of the file's, with no indices if it has no triangle with an area. Those with
/// bones keep the file's order of vertices. Throws if they are past a limit.
std::vector<MeshData> importMeshes(const ModelSource& source, LoadProgress& progress);

}  // namespace vsm
