// A model file's spot and point lights.
#pragma once

#include "common/import/source.hpp"
#include "common/scenes/rig.hpp"

struct aiNode;

namespace vsm {

/// Adds each light where its node stands in the first pose, and hangs it on the rig. `nodes` are
/// the sources of the rig's nodes. Call it once the meshes are in the world.
void importLights(const ModelSource& source, const std::vector<const aiNode*>& nodes, Rig& rig,
                  World& world, LoadProgress& progress);

}  // namespace vsm
