// Keeps the chunks around the eye in the world, each in the detail that suits its distance.
#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "common/scenes/valley/land.hpp"
#include "common/world/world.hpp"

namespace vsm::valley {

/// One kind of thing, in a grid of square chunks over the whole land.
struct ChunkLayer {
  float chunkMetres = 0;
  /// How far each tier of detail reaches, the finest first, at a `valley.detail` of 1.
  std::vector<float> tierMetres;
  /// Beyond them, is there a last tier up to the view distance? If not, the chunk fades into the
  /// ground, and its coming and going counts as a swap.
  bool reachesHorizon = false;
  /// The same chunk and tier must always give the same instances.
  std::function<void(glm::vec2 corner, int tier, std::vector<Instance>& out)> fill;
};

class Streamer {
 public:
  Streamer(const Land& land, ChunkLayer layer);

  /// Call it at most once for each commit of the world.
  void update(World& world, const glm::dvec3& eye, const ValleySettings& settings);

 private:
  static constexpr std::int8_t kAbsent = -1;

  float reachMetres() const;
  std::int8_t tierOf(glm::ivec2 chunk) const;
  void exchange(World& world, glm::ivec2 chunk, std::int8_t tier);

  const Land& land_;
  ChunkLayer layer_;
  int side_;
  glm::vec3 eye_{0};  ///< Rounded. Its y counts from the ground.
  std::optional<ValleySettings> settings_;
  glm::ivec2 first_{1 << 30}, last_{-1};  ///< No chunk outside these is in the world.
  std::vector<std::int8_t> tiers_;
  std::unordered_map<int, std::vector<InstanceId>> residents_;
  /// The places of removed instances are used again, so the world does not grow. But not within the
  /// same commit, where that would look like a move.
  std::vector<InstanceId> vacant_, justVacated_;
};

}  // namespace vsm::valley
