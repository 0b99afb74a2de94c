// Scenes that provoke the faults of classic shadow maps.
#include "common/scenes/catalogue.hpp"
#include "common/scenes/model.hpp"

namespace vsm {

void buildBias(Scene& scene) {
  Model model;
  addGround(scene, model, 8);

  // A hut with walls 4 cm thick, open toward the camera: too much bias lets light into it.
  MeshBuilder& hut = model[scene.addMaterial({.colour = {0.75f, 0.68f, 0.55f}})];
  hut.box({-4, 0, -2.04f}, {-1.5f, 2, -2});
  hut.box({-4, 0, -2}, {-3.96f, 2, 0.5f});
  hut.box({-1.54f, 0, -2}, {-1.5f, 2, 0.5f});
  hut.box({-4, 2, -2.04f}, {-1.5f, 2.04f, 0.5f});

  // Thin posts, whose shadows come loose first.
  MeshBuilder& posts = model[scene.addMaterial({.colour = {0.7f, 0.25f, 0.12f}})];
  for (const float z : {1.2f, 2.0f, 2.8f}) posts.box({0.5f, 0, z}, {0.56f, 1.2f, z + 0.25f});

  // Three balls, which show acne at every slope: plain, with four times the bias, and back faces
  // only.
  float x = 0;
  for (const CastingHints hints : {CastingHints{}, {.biasScale = 4}, {.backFacesOnly = true}}) {
    model[scene.addMaterial({.colour = {0.12f, 0.35f, 0.6f}}, {.casting = hints})].ellipsoid(
        {x, 0.6f, -1.5f}, glm::vec3(0.6f), 48);
    x += 1.7f;
  }
  model.place(scene.world);

  // A green box that casts nothing, and a yellow mat that receives nothing.
  MeshBuilder box;
  box.box({-0.3f, 0, -0.3f}, {0.3f, 0.8f, 0.3f});
  scene.world.add({.mesh = scene.world.addMesh(box.mesh),
                   .material = scene.addMaterial({.colour = {0.1f, 0.45f, 0.2f}}),
                   .worldFromObject = placeAt({3, 0, 1.5f}),
                   .casterMask = 0});
  MeshBuilder mat;
  mat.box({-0.9f, 0, 0.9f}, {-0.4f, 0.02f, 3.2f});
  scene.world.add({.mesh = scene.world.addMesh(mat.mesh),
                   .material = scene.addMaterial({.colour = {0.75f, 0.55f, 0.1f}}),
                   .receivesShadows = false});

  scene.camera = {.eye = {-0.5, 2.6, 6.2}, .target = {-0.3, 0.4, 0}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.85, 0.5, -0.12));
}

void buildBleeding(Scene& scene) {
  Model model;
  addGround(scene, model, 8);

  // A table, and slats high above it. Their edges show through on the ground beneath the table.
  MeshBuilder& table = model[scene.addMaterial({.colour = {0.7f, 0.25f, 0.12f}})];
  table.box({-2, 1, -1.5f}, {2, 1.08f, 1.5f});
  MeshBuilder& slats = model[scene.addMaterial({.colour = {0.12f, 0.35f, 0.6f}})];
  for (const float x : {-1.9f, 1.8f}) {
    for (const float z : {-1.4f, 1.3f}) table.box({x, 0, z}, {x + 0.1f, 1, z + 0.1f});
  }
  for (int i = 0; i < 6; ++i) {
    const float x = 0.7f * static_cast<float>(i);
    slats.box({x, 7, -6}, {x + 0.35f, 7.05f, -1});
  }
  model.place(scene.world);

  scene.camera = {.eye = {-2.6, 1.5, 4.8}, .target = {0, 0.1, 0.5}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.3, 1, -0.65));
}

}  // namespace vsm
