// The parts of the valley scene. Each adds its meshes at once, and its instances chunk by chunk.
#pragma once

#include "common/scenes/mesh_builder.hpp"
#include "common/scenes/random.hpp"
#include "common/scenes/scene.hpp"
#include "common/scenes/valley/streamer.hpp"

namespace vsm::valley {

ChunkLayer makeGround(Scene& scene, const Land& land);
ChunkLayer makeForests(Scene& scene, const Land& land);
ChunkLayer makeMeadows(Scene& scene, const Land& land);
/// These are few, and stay in the world.
void addLakeAndRoad(Scene& scene, const Land& land);
void addVillages(Scene& scene, const Land& land);
void addWalkers(Scene& scene, const Land& land);

/// The same for a place, whenever it is asked for.
inline Random randomAt(glm::vec2 place) {
  return Random(static_cast<std::uint32_t>(cellNoise(glm::ivec2(glm::floor(place))) * (1 << 24)));
}

/// Stands a wide, flat mesh on a slope. It is sheared, so that what grows on it stays upright.
inline glm::dmat4 placeOnSlope(glm::vec3 centre, glm::vec2 slope, float turnDegrees) {
  return glm::mat4({1, slope.x, 0, 0}, {0, 1, 0, 0}, {0, slope.y, 1, 0}, {centre, 1}) *
         placeAt({}, turnDegrees);
}

}  // namespace vsm::valley
