#include "common/scenes/rig.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace vsm {
namespace {

glm::dvec3 blend(const glm::dvec3& a, const glm::dvec3& b, double share) {
  return a + (b - a) * share;
}

glm::dquat blend(const glm::dquat& a, const glm::dquat& b, double share) {
  return a == b ? a : glm::normalize(glm::slerp(a, b, share));
}

template <class T>
T valueAt(const Keyframes<T>& keys, double seconds) {
  const auto next = std::ranges::upper_bound(keys, seconds, {}, &std::pair<double, T>::first);
  if (next == keys.begin()) return next->second;
  const auto& [time, value] = *std::prev(next);
  return next == keys.end() ? value
                            : blend(value, next->second, (seconds - time) / (next->first - time));
}

}  // namespace

std::vector<glm::dmat4> Rig::poseAt(double seconds) const {
  const double time = loopSeconds > 0 ? std::fmod(seconds, loopSeconds) : 0;
  std::vector<glm::dmat4> pose;
  for (const Node& node : nodes) {
    glm::dmat4 local = node.parentFromNode;
    if (!node.positions.empty()) {
      local = glm::scale(glm::translate(glm::dmat4(1), valueAt(node.positions, time)) *
                             glm::mat4_cast(valueAt(node.rotations, time)),
                         valueAt(node.scales, time));
    }
    pose.push_back(node.parent < 0 ? local : pose[node.parent] * local);
  }
  return pose;
}

void Rig::apply(World& world, double seconds) {
  const std::vector<glm::dmat4> pose = poseAt(seconds);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    for (const InstanceId id : nodes[i].instances) world.move(id, pose[i]);
  }
  for (CarriedLight& carried : lights)
    carried.light.moveTo(world, placed(carried.inNode, pose[carried.node]));
  for (const Skin& skin : skins) {
    // A pose that holds must leave the cache alone.
    std::vector<Vertex> vertices = skinVertices(skin, pose);
    if (!std::ranges::equal(vertices, world.mesh(skin.mesh).vertices, {}, &Vertex::position,
                            &Vertex::position)) {
      world.deform(skin.mesh, std::move(vertices));
    }
  }
}

std::vector<Vertex> skinVertices(const Rig::Skin& skin, const std::vector<glm::dmat4>& pose) {
  std::vector<glm::mat4> blended(skin.restVertices.size(), glm::mat4(0));
  for (const Rig::Bone& bone : skin.bones) {
    const glm::mat4 worldFromMesh(pose[bone.node] * bone.boneFromMesh);
    for (const auto& [vertex, weight] : bone.weights) blended.at(vertex) += worldFromMesh * weight;
  }

  std::vector<Vertex> vertices = skin.restVertices;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const float totalWeight = blended[i][3].w;
    if (totalWeight == 0) continue;
    vertices[i].position = blended[i] * glm::vec4(vertices[i].position, 1) / totalWeight;
    vertices[i].normal = glm::mat3(blended[i]) * vertices[i].normal;
  }
  return vertices;
}

}  // namespace vsm
