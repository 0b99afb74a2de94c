// A model's tree of nodes, its keyframes and its skins, and the posing of them.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <string>

#include "common/scenes/moving_light.hpp"

namespace vsm {

/// Values at rising times. Between two they are blended, and past the ends they hold.
template <class T>
using Keyframes = std::vector<std::pair<double, T>>;

struct Rig {
  struct Node {
    std::string name;
    int parent = -1;               ///< It comes earlier in the list.
    glm::dmat4 parentFromNode{1};  ///< Unless it has keyframes: then it has all three kinds.
    Keyframes<glm::dvec3> positions, scales;
    Keyframes<glm::dquat> rotations;
    std::vector<InstanceId> instances;  ///< Rigid ones, which it carries.
  };

  struct Bone {
    std::size_t node = 0;
    glm::dmat4 boneFromMesh{1};
    std::vector<std::pair<std::uint32_t, float>> weights;  ///< By vertex.
  };

  /// A mesh that bones deform. Its vertices are in the world's space.
  struct Skin {
    MeshId mesh{};
    std::vector<Vertex> restVertices;
    std::vector<Bone> bones;
  };

  struct CarriedLight {
    std::size_t node = 0;
    LocalLight inNode;
    MovingLight light;
  };

  std::vector<Node> nodes;
  std::vector<CarriedLight> lights;
  std::vector<Skin> skins;
  double loopSeconds = 0;

  /// The world transform of each node at a time. The animation loops.
  std::vector<glm::dmat4> poseAt(double seconds) const;

  /// Moves the instances and lights, and deforms the skins.
  void apply(World& world, double seconds);
};

/// Each vertex goes to the weighted mean of where its bones would take it.
std::vector<Vertex> skinVertices(const Rig::Skin& skin, const std::vector<glm::dmat4>& pose);

}  // namespace vsm
