// A model file's nodes, animation and bones.
#pragma once

#include "common/scenes/rig.hpp"

struct aiMesh;
struct aiNode;
struct aiScene;

namespace vsm {

/// The nodes, with the keyframes of the file's first animation. `sources` gets the file's node for
/// each of them.
Rig importNodes(const aiScene& source, std::vector<const aiNode*>& sources);

std::vector<Rig::Bone> importBones(const aiMesh& source, const Rig& rig);

}  // namespace vsm
