// The scene's mover: a tower mill with four lattice sails.
#include <glm/gtc/matrix_transform.hpp>

#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::courtyard {
namespace {

using glm::vec2;
using glm::vec3;

/// In the XY plane, about the origin.
Model makeSails(const Materials& materials) {
  Model sails;
  for (const float degrees : {0.0f, 90.0f, 180.0f, 270.0f}) {
    sails.transform = glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 0, 1});
    MeshBuilder& wood = sails[materials.wood];
    wood.beam({0, 0, 0}, {0, 7.4f, 0}, vec2(0.2f));
    for (const float x : {-0.4f, 0.55f, 1.1f, 1.6f})
      wood.beam({x, 1.5f, 0.1f}, {x, 7.3f, 0.1f}, vec2(0.07f));
    for (int bar = 0; bar <= 11; ++bar) {
      const float y = glm::mix(1.5f, 7.3f, static_cast<float>(bar) / 11);
      wood.beam({-0.4f, y, 0.1f}, {1.6f, y, 0.1f}, vec2(0.07f));
    }
    sails[materials.cloth]
        .painted({0.85f, 0.8f, 0.7f})
        .quad({0.1f, 2.5f, 0.05f}, {1.1f, 2.5f, 0.05f}, {1.1f, 7.3f, 0.05f}, {0.1f, 7.3f, 0.05f});
  }
  return sails;
}

}  // namespace

void buildWindmill(Site& site, vec3 foot, float turnDegrees) {
  const Materials& materials = site.materials;
  const glm::mat4 place = placeAt(foot, turnDegrees);
  const vec3 hub(0, 10, 3.4f);

  Model tower;
  tower[materials.plaster].lathe({}, {{3.2f, -2}, {2.4f, 9.2f}}, 32);
  tower[materials.stone].lathe({}, {{3.3f, -2}, {3.15f, 1}, {2.9f, 1.1f}}, 32);
  tower[materials.roof].lathe({}, {{0, 9.2f}, {2.8f, 9.2f}, {1.9f, 10.7f}, {0, 12.4f}}, 32);
  tower[materials.wood].beam({0, 10, 0}, hub + vec3(0, 0, 0.4f), vec2(0.45f));
  MeshBuilder& openings = tower[materials.paint].painted({0.04f, 0.17f, 0.22f});
  openings.box({-0.6f, 0, 2.6f}, {0.6f, 2.4f, 3.25f});
  openings.box({-0.35f, 5.4f, 2.3f}, {0.35f, 6.4f, 2.72f});
  tower.place(site.scene.world, place);

  const auto poseAt = [axle = glm::dmat4(glm::translate(place, hub))](double seconds) {
    return glm::rotate(axle, 0.5 + 0.45 * seconds, {0, 0, 1});
  };
  site.scene.animations.emplace_back(
      [poseAt, parts = makeSails(materials).place(site.scene.world, poseAt(0), true)](
          World& world, double seconds) {
        for (const InstanceId part : parts) world.move(part, poseAt(seconds));
      });
}

}  // namespace vsm::courtyard
