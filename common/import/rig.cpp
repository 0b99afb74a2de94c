#include "common/import/rig.hpp"

#include <assimp/scene.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <stdexcept>

namespace vsm {
namespace {

glm::dmat4 toGlm(const aiMatrix4x4& matrix) { return glm::transpose(glm::make_mat4(&matrix.a1)); }
glm::dvec3 toGlm(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }
glm::dquat toGlm(const aiQuaternion& turn) { return {turn.w, turn.x, turn.y, turn.z}; }

std::size_t nodeNamed(const Rig& rig, const aiString& name) {
  const auto found = std::ranges::find(rig.nodes, std::string(name.C_Str()), &Rig::Node::name);
  if (found == rig.nodes.end())
    throw std::runtime_error(std::string("it lacks the node ") + name.C_Str());
  return found - rig.nodes.begin();
}

/// A track with no keys keeps the node's own value.
template <class Key, class Value>
auto convertKeys(const Key* keys, unsigned count, double ticksPerSecond, const Value& resting) {
  Keyframes<decltype(toGlm(resting))> converted;
  for (const Key& key : std::span(keys, count)) {
    converted.emplace_back(key.mTime / ticksPerSecond, toGlm(key.mValue));
    if (!std::isfinite(converted.back().first + glm::length(converted.back().second)))
      throw std::runtime_error("a keyframe holds a number that is not finite");
  }
  if (converted.empty()) converted.emplace_back(0, toGlm(resting));
  return converted;
}

void addKeyframes(const aiAnimation& animation, const std::vector<const aiNode*>& sources,
                  Rig& rig) {
  const double ticks = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
  rig.loopSeconds = animation.mDuration / ticks;
  for (const aiNodeAnim* track : std::span(animation.mChannels, animation.mNumChannels)) {
    // It may belong to another of the file's scenes.
    if (!sources[0]->FindNode(track->mNodeName)) continue;
    const std::size_t index = nodeNamed(rig, track->mNodeName);
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    sources[index]->mTransformation.Decompose(scale, rotation, position);
    Rig::Node& node = rig.nodes[index];
    node.positions = convertKeys(track->mPositionKeys, track->mNumPositionKeys, ticks, position);
    node.rotations = convertKeys(track->mRotationKeys, track->mNumRotationKeys, ticks, rotation);
    node.scales = convertKeys(track->mScalingKeys, track->mNumScalingKeys, ticks, scale);
  }
}

}  // namespace

Rig importNodes(const aiScene& source, std::vector<const aiNode*>& sources) {
  Rig rig;
  const auto add = [&](const aiNode* node, int parent) {
    sources.push_back(node);
    rig.nodes.push_back({node->mName.C_Str(), parent, toGlm(node->mTransformation)});
  };
  add(source.mRootNode, -1);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    for (const aiNode* child : std::span(sources[i]->mChildren, sources[i]->mNumChildren))
      add(child, static_cast<int>(i));
  }
  if (source.HasAnimations()) addKeyframes(*source.mAnimations[0], sources, rig);
  return rig;
}

std::vector<Rig::Bone> importBones(const aiMesh& source, const Rig& rig) {
  std::vector<Rig::Bone> bones;
  for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
    bones.push_back({nodeNamed(rig, bone->mName), toGlm(bone->mOffsetMatrix)});
    for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
      bones.back().weights.emplace_back(weight.mVertexId, weight.mWeight);
    }
  }
  return bones;
}

}  // namespace vsm
