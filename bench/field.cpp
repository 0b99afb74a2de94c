#include "bench/field.hpp"

#include "common/scenes/catalogue.hpp"
#include "common/scenes/random.hpp"

namespace vsm::bench {

void buildField(Scene& scene, float metres, int instancesBehind) {
  Model ground;
  addGround(scene, ground, metres);
  ground.place(scene.world);
  Model obelisk;
  obelisk[scene.addMaterial({})].lathe(
      {}, {{0.2f, 0}, {0.2f, 0.1f}, {0.13f, 0.12f}, {0.09f, 0.9f}, {0, 1}}, 12);

  Random random(3);
  constexpr double kRingRatio = 1.1;
  for (int ring = 0; 6 * std::pow(kRingRatio, ring) < metres; ++ring) {
    for (int i = 0; i < 16; ++i) {
      const auto radius =
          static_cast<float>(6 * std::pow(kRingRatio, ring + random.between(-1, 0)));
      const float angle = random.between(-1.2f, 1.2f);
      obelisk.place(scene.world, placeAt(radius * glm::vec3(glm::sin(angle), 0, -glm::cos(angle)),
                                         0, radius * random.between(0.02f, 0.08f)));
    }
  }
  for (int i = 0; i < instancesBehind; ++i)
    obelisk.place(scene.world, placeAt(random.inBox({-metres, 0, 15}, {metres, 0, metres})));

  scene.camera = {.eye = {0, 2.5, 0}, .target = {0, 0.8, -12}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.7, 0.6, 0.2));
}

}  // namespace vsm::bench
