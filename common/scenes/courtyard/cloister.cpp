// The buildings: two wings with two storeys of arcades, and a bell tower.
#include <glm/gtc/constants.hpp>

#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::courtyard {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kPi = glm::pi<float>();
constexpr float kBay = 3;      // from column to column
constexpr float kGallery = 3;  // from the columns to the wall behind
constexpr float kUpperFloor = 4.5f;
constexpr float kEaves = 7.7f;
constexpr vec3 kTerracotta(0.72f, 0.3f, 0.18f);

/// A wall in the XY plane with a round arch cut out of it, from the arch's springing up to `top`.
struct Arch {
  float left, right, springing, top, radius, halfThickness;
};

void addArch(Model& model, const Materials& materials, const Arch& arch) {
  constexpr int kWedges = 15;
  const float middle = (arch.left + arch.right) / 2;
  const float z = arch.halfThickness;
  const auto onRing = [&](int wedge, float radius, float depth) {
    const float angle = kPi * static_cast<float>(wedge) / kWedges;
    return vec3(middle - radius * glm::cos(angle), arch.springing + radius * glm::sin(angle),
                depth);
  };

  MeshBuilder& wall = model[materials.plaster];
  wall.box({arch.left, arch.springing, -z}, {middle - arch.radius - 0.01f, arch.top, z});
  wall.box({middle + arch.radius + 0.01f, arch.springing, -z}, {arch.right, arch.top, z});
  for (int i = 0; i < kWedges; ++i) {
    const vec3 a = onRing(i, arch.radius + 0.01f, z);
    const vec3 b = onRing(i + 1, arch.radius + 0.01f, z);
    wall.quad(a, b, {b.x, arch.top, z}, {a.x, arch.top, z});
    wall.quad({b.x, b.y, -z}, {a.x, a.y, -z}, {a.x, arch.top, -z}, {b.x, arch.top, -z});

    // Wedges of brick and stone in turn, standing a little proud of the wall.
    MeshBuilder& ring = model[materials.stone].painted(i % 2 == 0 ? vec3(1) : kTerracotta);
    const float inner = arch.radius;
    const float outer = glm::min(arch.radius * 1.22f, middle - arch.left);
    const float face = z + 0.03f;
    ring.quad(onRing(i, inner, face), onRing(i + 1, inner, face), onRing(i + 1, outer, face),
              onRing(i, outer, face));
    ring.quad(onRing(i + 1, inner, -face), onRing(i, inner, -face), onRing(i, outer, -face),
              onRing(i + 1, outer, -face));
    ring.quad(onRing(i, inner, -face), onRing(i + 1, inner, -face), onRing(i + 1, inner, face),
              onRing(i, inner, face));
    ring.quad(onRing(i, outer, face), onRing(i + 1, outer, face), onRing(i + 1, outer, -face),
              onRing(i, outer, -face));
  }
}

void addColumn(Model& model, const Materials& materials, vec3 foot, float height, float r) {
  MeshBuilder& stone = model[materials.stone];
  stone.box(foot - vec3(1.6f * r, 0, 1.6f * r), foot + vec3(1.6f * r, r, 1.6f * r));
  stone.lathe(foot,
              {{1.45f * r, r},
               {1.45f * r, 1.5f * r},
               {1.05f * r, 2 * r},
               {r, height / 3},
               {0.85f * r, height - 3.2f * r},
               {1.1f * r, height - 3 * r},
               {0.9f * r, height - 2.7f * r},
               {1.6f * r, height - 0.8f * r}},
              14);
  stone.box(foot + vec3(-1.9f * r, height - 0.8f * r, -1.9f * r),
            foot + vec3(1.9f * r, height, 1.9f * r));
}

/// Curved tiles in rows, on a slope that falls toward +Z. Their ends scallop the eave's shadow.
void addRoof(Model& model, const Materials& materials, vec3 ridge, vec3 eave) {
  constexpr int kRows = 10;
  model[materials.roof].sheet({4 * kRows, 1}, [&](vec2 uv) {
    const float wave = 0.06f * glm::sin(uv.x * kRows * 2 * kPi);
    return glm::mix(eave, ridge, uv.y) + vec3(uv.x * kBay, wave, wave * (1 - uv.y));
  });
  const vec3 under(0, -0.08f, 0);
  const vec3 width(kBay, 0, 0);
  const vec3 edge = glm::mix(eave, ridge, 0.03f);
  model[materials.wood].quad(ridge + under, ridge + under + width, edge + under + width,
                             edge + under);
  for (int i = 0; i < 5; ++i) {
    const vec3 shift(0.3f + 0.6f * static_cast<float>(i), -0.16f, 0);
    model[materials.wood].beam(ridge + shift, edge + shift, {0.1f, 0.15f});
  }
}

void addShutters(Model& model, const Materials& materials, float sill, float lintel) {
  const float z = -kGallery;
  model[materials.stone].box({0.8f, sill - 0.1f, z}, {2.2f, lintel + 0.12f, z + 0.05f});
  for (const float left : {0.93f, 1.51f}) {
    MeshBuilder& paint = model[materials.paint].painted({0.04f, 0.17f, 0.22f});
    paint.box({left, sill, z}, {left + 0.56f, lintel, z + 0.07f});
    for (int slat = 1; slat < 10; ++slat) {
      const float y = glm::mix(sill, lintel, static_cast<float>(slat) / 10);
      paint.box({left + 0.06f, y - 0.04f, z + 0.07f}, {left + 0.5f, y + 0.02f, z + 0.1f});
    }
  }
}

/// One bay of a wing: x from 0 to kBay, with the columns on z = 0 and the courtyard toward +Z.
Model makeBay(const Materials& materials) {
  Model bay;
  bay[materials.stone].box({0, 0, -kGallery}, {kBay, 0.15f, 0.45f});
  addColumn(bay, materials, {0, 0.15f, 0}, 2.45f, 0.16f);
  addArch(bay, materials, {0, kBay, 2.6f, kUpperFloor - 0.2f, 1.22f, 0.22f});
  bay[materials.stone].box({0, kUpperFloor - 0.2f, -kGallery}, {kBay, kUpperFloor, 0.36f});
  for (int i = 0; i < 6; ++i) {
    const float x = 0.19f + 0.5f * static_cast<float>(i);
    bay[materials.wood].box({x, kUpperFloor - 0.36f, -kGallery},
                            {x + 0.12f, kUpperFloor - 0.2f, 0.33f});
  }

  for (const float x : {0.0f, kBay / 2}) {
    addColumn(bay, materials, {x, kUpperFloor, 0}, 2, 0.09f);
    addArch(bay, materials, {x, x + kBay / 2, kUpperFloor + 2, kEaves, 0.6f, 0.15f});
  }
  bay.transform = placeAt({0, kUpperFloor, 0.25f});
  addRailing(bay, materials, kBay);
  bay.transform = glm::mat4(1);

  bay[materials.plaster]
      .painted({1, 0.78f, 0.5f})
      .box({0, 0, -kGallery - 3}, {kBay, 8.4f, -kGallery});
  bay[materials.tiles].box({0, 0.15f, -kGallery}, {kBay, 1.25f, 0.02f - kGallery});
  addShutters(bay, materials, 1.5f, 3.1f);
  addShutters(bay, materials, kUpperFloor + 0.2f, kUpperFloor + 2.3f);
  addRoof(bay, materials, {0, 9.3f, -kGallery - 0.2f}, {0, kEaves - 0.2f, 0.9f});
  bay.transform = placeAt({kBay, 0, -2 * kGallery - 0.4f}, 180);
  addRoof(bay, materials, {0, 9.3f, -kGallery - 0.2f}, {0, 8.2f, 0.2f});
  return bay;
}

void buildTower(Site& site, vec3 foot) {
  const Materials& materials = site.materials;
  constexpr float kHalf = 2.3f;
  Model tower;
  tower[materials.plaster].box({-kHalf, -8, -kHalf}, {kHalf, 11, kHalf});
  for (const float y : {kUpperFloor - 0.25f, 8.0f, 10.9f, 14.4f}) {
    tower[materials.stone].box({-kHalf - 0.18f, y, -kHalf - 0.18f},
                               {kHalf + 0.18f, y + 0.25f, kHalf + 0.18f});
  }
  for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f}) {
    tower.transform = placeAt({}, turn) * placeAt({0, 0, kHalf - 0.25f});
    tower[materials.plaster].box({-kHalf, 11, -0.25f}, {0.5f - kHalf, 14.4f, 0.25f});
    addColumn(tower, materials, {0, 11.15f, 0}, 1.85f, 0.11f);
    addArch(tower, materials, {0.5f - kHalf, 0, 13, 14.4f, 0.72f, 0.2f});
    addArch(tower, materials, {0, kHalf - 0.5f, 13, 14.4f, 0.72f, 0.2f});
    tower[materials.tiles].box({-1.5f, 9.2f, 0}, {1.5f, 10.2f, 0.28f});
    tower.transform *= placeAt({-kBay / 2, 0, kGallery + 0.25f});
    addShutters(tower, materials, 5.4f, 7.1f);
  }
  tower.transform = glm::mat4(1);
  tower[materials.roof].lathe({0, 14.65f, 0}, {{0, 0}, {4, 0}, {4, 0.1f}, {0, 2.2f}}, 4);
  tower[materials.iron].lathe(
      {0, 12.2f, 0}, {{0, 0}, {0.6f, 0}, {0.4f, 0.3f}, {0.3f, 0.9f}, {0.04f, 1.1f}, {0.04f, 6}},
      12);
  tower.place(site.scene.world, placeAt(foot));
}

}  // namespace

void addRailing(Model& model, const Materials& materials, float length) {
  MeshBuilder& iron = model[materials.iron];
  for (const float y : {0.08f, 0.78f, 1.0f}) iron.beam({0, y, 0}, {length, y, 0}, {0.035f, 0.025f});
  const int bars = static_cast<int>(glm::round(length / 0.2f));
  const float pitch = length / static_cast<float>(bars);
  for (int bar = 0; bar < bars; ++bar) {
    const float x = pitch * static_cast<float>(bar);
    iron.tube({4, 1}, vec2(0.012f), [&](float t) { return vec3(x, t, 0); });
    iron.tube({3, 10}, vec2(0.009f), [&](float t) {
      return vec3(x + pitch / 2, 0.89f, 0) +
             0.092f * vec3(glm::cos(2 * kPi * t), glm::sin(2 * kPi * t), 0);
    });
  }
}

void buildCloister(Site& site) {
  World& world = site.scene.world;
  Model bay = makeBay(site.materials);
  for (int i = 0; i < 9; ++i)
    bay.place(world, placeAt({-7, 0, 14 - kBay * static_cast<float>(i)}, 90));
  for (int i = 0; i < 5; ++i)
    bay.place(world, placeAt({8 - kBay * static_cast<float>(i), 0, 11}, 180));
  buildTower(site, {-8.9f, 0, -15.3f});

  // The walls that close each wing's end.
  Model ends;
  MeshBuilder& plaster = ends[site.materials.plaster];
  plaster.box({8, 0, 10.7f}, {8.4f, 8.4f, 17});
  plaster.box({-13, 0, 14}, {-7, 8.4f, 17});
  ends.place(world);
}

}  // namespace vsm::courtyard
