#include "common/scenes/torture_scenes.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/scenes/catalogue.hpp"
#include "common/scenes/random.hpp"

namespace vsm {
namespace {

using glm::vec2;
using glm::vec3;

void aim(Scene& scene, glm::dvec3 eye, glm::dvec3 target, glm::dvec3 sun) {
  scene.camera = {.eye = eye, .target = target};
  scene.sunDirection = glm::normalize(sun);
}

MaterialId paint(Scene& scene, vec3 colour) { return scene.addMaterial({.colour = colour}); }

constexpr vec3 kRust(0.7f, 0.25f, 0.12f);
constexpr vec3 kSlate(0.12f, 0.35f, 0.6f);
constexpr vec3 kCream(0.75f, 0.68f, 0.55f);

}  // namespace

void shiftScene(Scene& scene, const glm::dvec3& offset) {
  // A new world, because the bounds of the old one would still hold the place that it left.
  World shifted;
  for (const auto& mesh : scene.world.meshes())
    shifted.addMesh(static_cast<const MeshData&>(*mesh));
  for (const auto& material : scene.world.materials()) {
    shifted.addMaterial({material->mode, material->cutoff, material->mips[0], material->casting});
  }
  for (std::optional<Instance> instance : scene.world.instances()) {
    if (!instance) continue;
    instance->worldFromObject[3] += glm::dvec4(offset, 0);
    shifted.add(*instance);
  }
  scene.world = std::move(shifted);
  scene.camera.eye += offset;
  scene.camera.target += offset;
}

void buildSealedRoom(Scene& scene) {
  Model model;
  addGround(scene, model, 12);
  MeshBuilder& walls = model[paint(scene, kCream)];
  const vec3 low(-2.5f, 0, -3);
  const vec3 high(2.5f, 2.8f, 3);
  for (int axis = 0; axis < 3; ++axis) {
    for (const vec3& side : {low, high}) {
      vec3 from = low - 0.01f;
      vec3 to = high + 0.01f;
      from[axis] = side[axis] - 0.01f;
      to[axis] = side[axis] + 0.01f;
      walls.box(from, to);
    }
  }
  model[paint(scene, kRust)].box({0.4f, 0, -1.8f}, {1.4f, 0.8f, -0.8f});
  model.place(scene.world);
  aim(scene, {1.6, 1.6, 2.4}, {-1, 0.9, -3}, {0.6, 0.7, 0.35});
}

void buildSheets(Scene& scene) {
  Model model;
  addGround(scene, model, 8);
  // Two sheets with one side each. The sun sees the front of one and the back of the other.
  MeshBuilder& sheets = model[paint(scene, kCream)];
  sheets.quad({-3.5f, 0, -1}, {-2, 0, -1}, {-2, 2, -1}, {-3.5f, 2, -1});
  sheets.quad({-1.5f, 0.8f, 0}, {-0.2f, 0.8f, 0}, {-0.2f, 1.2f, -1.5f}, {-1.5f, 1.2f, -1.5f});
  model.place(scene.world);

  // A flag and its mirror image, whose triangles wind the other way.
  Model flag;
  flag[paint(scene, kRust)].box({0.2f, 0, -0.04f}, {0.28f, 2, 0.04f});
  flag[paint(scene, kSlate)].triangle({0.28f, 1.1f, 0}, {1.4f, 1.55f, 0}, {0.28f, 2, 0});
  flag.place(scene.world, placeAt({2, 0, -1}));
  flag.place(scene.world, glm::scale(placeAt({2, 0, -1}), {-1, 1, 1}));
  aim(scene, {0, 3.2, 5}, {0, 0.4, 0}, {0.3, 0.7, -0.7});
}

void buildRidge(Scene& scene) {
  // The crest is 3 km toward the sun, behind the camera, and the edge of its shadow lies just
  // ahead.
  Model model;
  addGround(scene, model, 150);
  model[scene.addMaterial({.colour = {0.3f, 0.27f, 0.2f}, .twoSided = true})].sheet(
      {200, 8}, [](vec2 uv) {
        const float x = 4000 * (uv.x - 0.5f);
        const float crest =
            600 + 12 * (fractalNoise({x / 60 + 100, 0}, 2) - fractalNoise({100, 0}, 2));
        return vec3(x, crest * (1 - glm::abs(2 * uv.y - 1)), 2200 + 1600 * uv.y);
      });
  MeshBuilder& posts = model[paint(scene, kRust)];
  for (int i = 0; i < 14; ++i) {
    const float z = -10 * static_cast<float>(i) - 6;
    posts.box({-3, 0, z}, {-2.6f, 3, z + 0.4f});
  }
  model.place(scene.world);
  aim(scene, {0, 6, 0}, {0, 0, -22}, {0, 600, 3090});
}

void buildFarAway(Scene& scene) {
  buildWires(scene);
  shiftScene(scene, {30000, 0, -40000});
}

void buildWires(Scene& scene) {
  // A mesh fence of 4 mm wire, and cables of 8 mm. At 640 x 360 a pixel there is 2 cm wide.
  Model model;
  addGround(scene, model, 10);
  MeshBuilder& wires = model[paint(scene, vec3(0.1f))];
  for (int i = 0; i <= 120; ++i) {
    const float along = 0.05f * static_cast<float>(i);
    wires.beam({along - 3, 0, -1}, {along - 3, 1.6f, -1}, vec2(0.004f));
    if (along <= 1.6f) wires.beam({-3, along, -1}, {3, along, -1}, vec2(0.004f));
  }
  for (const float y : {2.0f, 2.4f, 2.8f}) wires.beam({-3, y, -1}, {3, y, -1}, vec2(0.008f));
  MeshBuilder& posts = model[paint(scene, kRust)];
  for (const float x : {-3.0f, 0.0f, 3.0f}) posts.beam({x, 0, -1}, {x, 3, -1}, vec2(0.1f));
  model.place(scene.world);
  aim(scene, {1, 2.4, 4.5}, {0, 0.5, 0}, {0.3, 0.8, -0.7});
}

void buildTerminator(Scene& scene) {
  Model model;
  addGround(scene, model, 8);
  model[paint(scene, kCream)].ellipsoid({0, 1, 0}, vec3(1), 12);
  model.place(scene.world);
  aim(scene, {0, 1.4, 3.2}, {0, 0.9, 0}, {1, 0.55, 0.1});
}

void buildOverlap(Scene& scene) {
  // The soft edge of a high roof falls across a low table, which must stay dark underneath.
  Model model;
  addGround(scene, model, 8);
  model[paint(scene, kSlate)].box({-7, 6, -7}, {0, 6.1f, 0});
  MeshBuilder& table = model[paint(scene, kRust)];
  table.box({-1.6f, 0.7f, -0.8f}, {1.6f, 0.76f, 0.6f});
  table.box({-0.08f, 0, -0.2f}, {0.08f, 0.7f, 0});
  model.place(scene.world);
  aim(scene, {0.6, 1.5, 3.6}, {0, 0.1, 0.4}, {0.02, 1, -0.6});
}

void buildGlass(Scene& scene) {
  // Panes that stop a quarter, a half and three quarters of the light.
  Model model;
  addGround(scene, model, 8);
  MeshBuilder& frames = model[paint(scene, kRust)];
  for (int i = 0; i < 3; ++i) {
    const float x = 1.8f * static_cast<float>(i - 1);
    const AlphaImage alpha{.texels = {static_cast<std::uint8_t>(64 * (i + 1))}};
    model[scene.addMaterial({.colour = kSlate, .twoSided = true},
                            {.mode = AlphaMode::Blended, .alpha = alpha})]
        .card({x, 3, -3}, {0.8f, 0, 0}, {0, 0.8f, 0}, {0, 0, 1});
    for (const float side : {-0.85f, 0.85f})
      frames.beam({x + side, 0, -3}, {x + side, 3.8f, -3}, vec2(0.08f));
  }
  model.place(scene.world);
  aim(scene, {0, 2.6, 4.4}, {0, 1, -0.5}, {0.05, 0.8, -1});
}

void buildMovers(Scene& scene) {
  Model model;
  addGround(scene, model, 10);
  MeshBuilder& shed = model[paint(scene, kCream)];
  shed.box({-7, 2.4f, -4}, {-2, 2.5f, 0.5f});
  for (const vec2 foot : {vec2(-6.9f, -3.9f), {-2.2f, -3.9f}, {-6.9f, 0.3f}, {-2.2f, 0.3f}}) {
    shed.box({foot.x, 0, foot.y}, {foot.x + 0.1f, 2.4f, foot.y + 0.1f});
  }
  model.place(scene.world);

  Model ball;
  ball[paint(scene, kRust)].ellipsoid({0, 0.4f, 0}, vec3(0.4f), 32);
  const auto addMover = [&](const std::function<glm::dvec3(double)>& path) {
    const auto poseAt = [path](double seconds) {
      return glm::translate(glm::dmat4(1), path(seconds));
    };
    scene.animations.emplace_back(
        [poseAt, id = ball.place(scene.world, poseAt(0)).front()](World& world, double seconds) {
          world.move(id, poseAt(seconds));
        });
  };
  // One circles under the roof, one rolls for a second and stops, and one trembles by 0.1 mm.
  addMover([](double t) {
    return glm::dvec3(-4.7 + 0.5 * glm::cos(2 * t), 0, -1.7 + 0.5 * glm::sin(2 * t));
  });
  addMover([](double t) { return glm::dvec3(2 * glm::min(t, 1.0) - 1, 0, 1.5); });
  addMover([](double t) { return glm::dvec3(3.5 + 1e-4 * glm::sin(50 * t), 0, -1); });
  aim(scene, {0, 2.2, 7}, {-1, 0.4, -1}, {0.12, 1, -0.03});
}

}  // namespace vsm
