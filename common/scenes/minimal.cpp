#include "common/scenes/catalogue.hpp"
#include "common/scenes/model.hpp"

namespace vsm {

void addGround(Scene& scene, Model& model, float halfWidth) {
  const float h = halfWidth;
  model[scene.addMaterial({.colour = glm::vec3(0.55f)})].quad({-h, 0, h}, {h, 0, h}, {h, 0, -h},
                                                              {-h, 0, -h});
}

void buildMinimal(Scene& scene) {
  Model model;
  addGround(scene, model, 8);
  model[scene.addMaterial({.colour = {0.7f, 0.25f, 0.12f}})]
      .at(placeAt({-1.2f, 0, 0}, 25))
      .box({-0.6f, 0, -0.6f}, {0.6f, 2.2f, 0.6f});
  model[scene.addMaterial({.colour = {0.12f, 0.35f, 0.6f}, .roughness = 0.35f})].ellipsoid(
      {1.6f, 0.8f, 0.4f}, glm::vec3(0.8f), 64);
  model.place(scene.world);

  scene.camera = {.eye = {0.5, 3.2, 6}, .target = {-0.4, 0.5, 0}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.7, 0.75, -0.15));
}

}  // namespace vsm
