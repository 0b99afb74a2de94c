// The parts of the night_market scene: a street of equal bays that runs from z = 0 toward -Z.
#pragma once

#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::market {

constexpr int kBays = 16;
constexpr float kBayMetres = 4;
constexpr float kHalfWidth = 6;  ///< From the middle of the street to the houses.

/// A light of the market. One that moves has a path, and may carry what glows around it.
struct Lamp {
  LocalLight light;
  int rank = 0;  ///< With fewer lights than lamps, the lowest ranks are lit.
  std::function<glm::dmat4(double)> placeAtTime;
};

struct Market {
  explicit Market(Scene& scene);

  /// Places a model that casts no shadows, such as the paper around a flame.
  std::vector<InstanceId> placeGlowing(Model& model, const glm::dmat4& where = glm::dmat4(1));
  /// Keeps the instances at `placeAtTime`.
  void animate(std::vector<InstanceId> instances, std::function<glm::dmat4(double)> placeAtTime);

  courtyard::Site site;
  World& world;
  const courtyard::Materials& materials;
  MaterialId glow;  ///< White, so that vertex colours decide.
  MaterialId cobbles;
  std::vector<Lamp> lamps;
};

/// A side of a bay: the origin is in the middle of the street, and its house is toward +X.
glm::mat4 sideOfBay(int bay, int side);

void buildStreet(Market& market);
void buildStalls(Market& market);
void buildLanterns(Market& market);

}  // namespace vsm::market
