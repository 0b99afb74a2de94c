// Levels of detail for a whole mesh, as an artist's tools would make them.
#pragma once

#include "common/world/world.hpp"

namespace vsm {

/// Adds the mesh, after a chain of coarser ones that each have about a third of the triangles.
MeshId addWithCoarserMeshes(World& world, MeshData mesh);

}  // namespace vsm
