// The valley scene: its parts put together, and the paths that a camera can take through it.
#include "common/scenes/valley/valley.hpp"

#include <list>

#include "common/scenes/catalogue.hpp"

namespace vsm {
namespace {

/// At 100 m/s on a loop around the road, and 130 m above the ground of the last and the next 400 m.
Camera flyOver(const valley::Land& land, double seconds) {
  constexpr float kWider = 2.5f;
  const auto at = [&](double metres) {
    float height = 0;
    for (int i = -8; i <= 8; ++i)
      height += land.heightAt(kWider * land.road((metres + 50 * i) / kWider)) / 17;
    const glm::vec2 place = kWider * land.road(metres / kWider);
    return glm::dvec3(place.x, height + 130, place.y);
  };
  return {.eye = at(100 * seconds), .target = at(100 * seconds + 300) - glm::dvec3(0, 60, 0)};
}

Camera followPath(const valley::Land& land, CameraPath path, double seconds) {
  if (path == CameraPath::Fly) return flyOver(land, seconds);
  const double along = (path == CameraPath::Walk ? 1.5 : 25) * seconds;
  const auto at = [&](double metres) {
    return glm::dvec3(land.groundAt(land.road(metres))) + glm::dvec3(0, 1.7, 0);
  };

  // It looks a little to the left, across the lake.
  const glm::dvec3 ahead = at(along + 30) - at(along);
  return {.eye = at(along), .target = at(along) + ahead + 0.55 * glm::dvec3(ahead.z, 0, -ahead.x)};
}

}  // namespace

void buildValley(Scene& scene) {
  struct Valley {
    valley::Land land;
    std::list<valley::Streamer> streamers;
  };
  const auto parts = std::make_shared<Valley>(Valley{valley::Land(scene.valley), {}});
  const valley::Land& land = parts->land;

  for (const auto make : {valley::makeGround, valley::makeForests, valley::makeMeadows})
    parts->streamers.emplace_back(land, make(scene, land));
  valley::addLakeAndRoad(scene, land);
  valley::addVillages(scene, land);
  valley::addWalkers(scene, land);

  scene.stream = [parts](World& world, const glm::dvec3& eye, const ValleySettings& settings) {
    for (valley::Streamer& streamer : parts->streamers) streamer.update(world, eye, settings);
  };
  scene.follow = [parts](CameraPath path, double seconds) {
    return followPath(parts->land, path, seconds);
  };
  scene.camera = scene.follow(CameraPath::Walk, 0);
  scene.sunDirection = glm::normalize(glm::dvec3(-0.85, 0.45, 0.05));
}

}  // namespace vsm
