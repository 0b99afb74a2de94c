#include <glm/gtc/constants.hpp>

#include "common/core/parallel.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/random.hpp"

namespace vsm {
namespace {

/// A twisted rope tied into a knot that winds `turns.x` times around and `turns.y` times through.
glm::vec3 onKnot(glm::vec2 turns, glm::vec2 uv) {
  const glm::vec2 angle = glm::two_pi<float>() * glm::fract(uv + 1.0f);  // so that the seams close
  const auto core = [turns](float t) {
    const float radius = 0.62f + 0.27f * glm::cos(turns.y * t);
    return glm::vec3(radius * glm::cos(turns.x * t), radius * glm::sin(turns.x * t),
                     0.24f * glm::sin(turns.y * t));
  };
  const glm::vec3 centre = core(angle.x);
  const glm::vec3 along = glm::normalize(core(angle.x + 0.01f) - core(angle.x - 0.01f));
  const glm::vec3 outward(glm::cos(turns.x * angle.x), glm::sin(turns.x * angle.x), 0);
  const glm::vec3 side = glm::normalize(glm::cross(along, centre - 0.62f * outward));
  const float strands = glm::sin(5 * angle.y + 24 * angle.x);
  const float thickness =
      0.085f + 0.009f * strands + 0.0008f * glm::sin(15 * angle.y - 150 * angle.x);
  return centre +
         thickness * (glm::cos(angle.y) * glm::cross(along, side) + glm::sin(angle.y) * side);
}

}  // namespace

void buildStatues(Scene& scene, int rows, int trianglesEach) {
  constexpr int kColumns = 5;
  constexpr float kSpacing = 3.6f;
  const auto kTurns = std::to_array<glm::vec2>({{2, 3}, {3, 4}, {2, 5}});
  const auto kColours =
      std::to_array<glm::vec3>({{0.8f, 0.76f, 0.68f}, {0.62f, 0.3f, 0.16f}, {0.2f, 0.42f, 0.38f}});

  std::array<MeshBuilder, 3> knots;
  const int around = std::max(static_cast<int>(std::lround(std::sqrt(trianglesEach / 25.0))), 3);
  parallelFor(knots.size(), [&](std::size_t i) {
    knots.at(i).sheet({trianglesEach / 2 / around, around},
                      [&](glm::vec2 uv) { return onKnot(kTurns.at(i), uv); });
  });
  std::vector<Instance> statues;
  for (std::size_t i = 0; i < knots.size(); ++i) {
    statues.push_back({scene.world.addMesh(std::move(knots.at(i).mesh)),
                       scene.addMaterial({.colour = kColours.at(i), .roughness = 0.45f})});
  }

  Model ground;
  addGround(scene, ground, 200);
  ground.place(scene.world);
  Model plinth;
  const MaterialId stone = scene.addMaterial({.colour = {0.5f, 0.47f, 0.42f}});
  plinth[stone].box({-0.6f, 0, -0.45f}, {0.6f, 0.12f, 0.45f});
  plinth[stone].box({-0.45f, 0.12f, -0.3f}, {0.45f, 0.55f, 0.3f});

  Random random(15);
  for (int i = 0; i < rows * kColumns; ++i) {
    const glm::vec3 foot = kSpacing * glm::vec3(i % kColumns - kColumns / 2, 0, -(i / kColumns));
    const float turn = random.between(-35, 35);
    plinth.place(scene.world, placeAt(foot, turn));
    Instance statue = statues[i % statues.size()];
    statue.worldFromObject = placeAt(foot + glm::vec3(0, 1.42f, 0), turn);
    scene.world.add(statue);
  }

  scene.camera = {.eye = {1.9, 2.1, 3.6}, .target = {-0.4, 0.9, -2}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.75, 0.6, 0.3));
}

}  // namespace vsm
