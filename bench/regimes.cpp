#include "bench/regimes.hpp"

#include <array>
#include <glm/gtc/quaternion.hpp>

#include "common/scenes/mesh_builder.hpp"
#include "common/scenes/random.hpp"

namespace vsm::bench {
namespace {

glm::dvec3 levelForward(const Camera& camera) {
  return glm::cross(glm::dvec3(0, 1, 0), camera.worldFromView()[0]);
}

Shot stand(Shot shot, double /*seconds*/) { return shot; }

Shot walk(Shot shot, double seconds) {
  const glm::dvec3 step = 1.5 * seconds * levelForward(shot.camera);
  shot.camera.eye += step;
  shot.camera.target += step;
  return shot;
}

/// Up and back at 15 m/s, which keeps the scene in view however small it is.
Shot fly(Shot shot, double seconds) {
  shot.camera.eye += 15 * seconds * glm::normalize(glm::dvec3(0, 1, 0) - levelForward(shot.camera));
  return shot;
}

/// To a new side of the target, ten times a second.
Shot cut(Shot shot, double seconds) {
  Camera& camera = shot.camera;
  const double angle = 2.4 * std::floor(10 * seconds + 1e-6);
  camera.eye =
      camera.target + glm::angleAxis(angle, glm::dvec3(0, 1, 0)) * (camera.eye - camera.target);
  return shot;
}

/// As in a day of 48 minutes.
Shot turnSun(Shot shot, double seconds) {
  const glm::dvec3 axis = basisAround(shot.sun.direction)[0];
  shot.sun.direction = glm::angleAxis(glm::radians(0.125) * seconds, axis) * shot.sun.direction;
  return shot;
}

}  // namespace

std::span<const Regime> regimes() {
  static constexpr auto kRegimes = std::to_array<Regime>({
      {"still", stand, "scene.animate=false"},
      {"walking", walk},
      {"flight", fly},
      {"cuts", cut},
      {"sun", turnSun},
      {"no_cache", walk, "cache.enabled=false"},
      {"movers", stand, nullptr, 1000},
  });
  return kRegimes;
}

Movers::Movers(Scene& scene, const Camera& camera, int count) : scene_(scene) {
  if (count == 0) return;
  const auto distance = static_cast<float>(glm::distance(camera.eye, camera.target));
  MeshBuilder ball;
  ball.ellipsoid({}, glm::vec3(0.01f * distance), 24);
  Instance instance{
      .mesh = scene.world.addMesh(ball.mesh), .material = scene.addMaterial({}), .animated = true};

  Random random(7);
  std::vector<glm::dvec3> hubs;
  for (int i = 0; i < count; ++i) {
    hubs.push_back(camera.target +
                   glm::dvec3(distance * random.inBox({-0.5f, 0, -0.5f}, {0.5f, 0.2f, 0.5f})));
    instance.worldFromObject[3] = glm::dvec4(hubs.back(), 1);
    balls_.push_back(scene.world.add(instance));
  }
  scene.animations.emplace_back([this, hubs, distance](World& world, double seconds) {
    glm::dmat4 place(1);
    for (std::size_t i = 0; i < hubs.size(); ++i) {
      const double angle = 3 * seconds + static_cast<double>(i);
      place[3] = glm::dvec4(
          hubs[i] + 0.04 * distance * glm::dvec3(glm::cos(angle), 0, glm::sin(angle)), 1);
      world.move(balls_[i], place);
    }
  });
}

Movers::~Movers() {
  if (!balls_.empty()) scene_.animations.pop_back();
  for (const InstanceId id : balls_) scene_.world.remove(id);
}

}  // namespace vsm::bench
