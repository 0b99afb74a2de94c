// What stands on the terrace: paving, fountain, trees, pergola, railings and bunting.
#include <array>

#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::courtyard {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kTerraceEdge = -13;  // z of the railing above the valley
constexpr float kPergolaLeft = 5.2f;
constexpr float kPergolaRight = 8.4f;
constexpr float kPergolaHeight = 3.1f;

void addTerrace(Model& model, const Materials& materials) {
  // In slabs, because a triangle that is cut to a fine level's pages loses precision with its size.
  for (int z = -13; z < 11; z += 4) {
    for (int x = -7; x < 9; x += 4) {
      const vec3 corner(x, 0, z);
      model[materials.paving].quad(corner, corner + vec3(0, 0, 4), corner + vec3(4, 0, 4),
                                   corner + vec3(4, 0, 0));
    }
  }
  model[materials.stone].box({-13, -9, kTerraceEdge - 0.4f}, {9.3f, -0.02f, 17});

  for (int i = 0; i < 5; ++i) {
    model.transform = placeAt({-6.4f + 3.08f * static_cast<float>(i), 0, kTerraceEdge});
    addRailing(model, materials, 3.08f);
    model.transform *= placeAt({3.08f, 0, 0});
    MeshBuilder& stone = model[materials.stone];
    stone.lathe({},
                {{0.34f, 0},
                 {0.34f, 0.2f},
                 {0.28f, 0.22f},
                 {0.28f, 1.1f},
                 {0.38f, 1.14f},
                 {0.38f, 1.22f},
                 {0, 1.3f}},
                4);
    stone.ellipsoid({0, 1.43f, 0}, vec3(0.16f), 14);
  }
  model.transform = glm::mat4(1);
}

void addFountain(Model& model, const Materials& materials, vec3 foot) {
  model[materials.stone].lathe(foot, {{2.1f, 0}, {2.1f, 0.1f}, {0, 0.1f}}, 8);
  model[materials.tiles].lathe(foot, {{1.65f, 0.1f}, {1.65f, 0.5f}}, 8);
  model[materials.stone].lathe(
      foot, {{1.6f, 0.5f}, {1.74f, 0.5f}, {1.74f, 0.6f}, {1.42f, 0.6f}, {1.42f, 0.3f}}, 8);
  model[materials.water].lathe(foot, {{1.45f, 0.47f}, {0, 0.47f}}, 8);
  model[materials.stone].lathe(foot,
                               {{0.34f, 0.4f},
                                {0.3f, 0.6f},
                                {0.14f, 0.72f},
                                {0.2f, 0.95f},
                                {0.12f, 1.15f},
                                {0.45f, 1.24f},
                                {0.72f, 1.38f},
                                {0.8f, 1.5f},
                                {0.72f, 1.5f},
                                {0.12f, 1.44f},
                                {0.07f, 1.65f},
                                {0.12f, 1.8f},
                                {0.07f, 1.92f},
                                {0.3f, 2.0f},
                                {0.4f, 2.12f},
                                {0.06f, 2.1f},
                                {0.04f, 2.25f},
                                {0.09f, 2.35f},
                                {0, 2.55f}},
                               24);
  model[materials.water].lathe(foot, {{0.73f, 1.49f}, {0, 1.49f}}, 24);
}

/// Two layers of diagonal laths that fill `size` in the model's XY plane.
void addLattice(MeshBuilder& builder, vec2 size, float pitch) {
  for (int i = 1; pitch * static_cast<float>(i) < size.x + size.y - 0.05f; ++i) {
    const float sum = pitch * static_cast<float>(i);  // the lath on which x + y = sum
    const vec2 from(glm::min(sum, size.x), sum - glm::min(sum, size.x));
    const vec2 to(sum - glm::min(sum, size.y), glm::min(sum, size.y));
    builder.beam({from, 0}, {to, 0}, {0.014f, 0.05f});
    builder.beam({size.x - from.x, from.y, 0.014f}, {size.x - to.x, to.y, 0.014f}, {0.014f, 0.05f});
  }
}

/// One bay of the pergola, 3 m along Z.
Model makePergolaBay(const Materials& materials) {
  Model bay;
  for (const float x : {kPergolaLeft, kPergolaRight}) {
    bay[materials.plaster].lathe({x, 0, 0}, {{0.2f, 0}, {0.16f, kPergolaHeight - 0.3f}}, 16);
    bay[materials.stone].box({x - 0.24f, 0, -0.24f}, {x + 0.24f, 0.25f, 0.24f});
    bay[materials.stone].box({x - 0.22f, kPergolaHeight - 0.3f, -0.22f},
                             {x + 0.22f, kPergolaHeight - 0.2f, 0.22f});
    bay[materials.wood].box({x - 0.07f, kPergolaHeight - 0.2f, -3}, {x + 0.07f, kPergolaHeight, 0});
  }
  for (int i = 0; i < 4; ++i) {
    const float z = -0.75f * static_cast<float>(i);
    bay[materials.wood].box({kPergolaLeft - 0.7f, kPergolaHeight, z - 0.035f},
                            {kPergolaRight + 0.5f, kPergolaHeight + 0.13f, z + 0.035f});
  }
  // A lattice for the roof, and one for the outer side.
  bay.transform = glm::mat4({1, 0, 0, 0}, {0, 0, -1, 0}, {0, 1, 0, 0},
                            {kPergolaLeft - 0.4f, kPergolaHeight + 0.14f, 0, 1});
  addLattice(bay[materials.wood], {kPergolaRight - kPergolaLeft + 0.8f, 3}, 0.5f);
  bay.transform = placeAt({kPergolaRight, 0.6f, 0}, 90);
  addLattice(bay[materials.wood], {3, kPergolaHeight - 0.8f}, 0.375f);
  bay[materials.plaster].box({0, -0.6f, -0.15f}, {3, 0, 0.15f});
  return bay;
}

void addClimbers(Model& model, Site& site) {
  Random& random = site.random;
  for (int i = 0; i < 22; ++i) {
    const vec3 centre =
        random.inBox({kPergolaLeft - 0.3f, 3.3f, -13}, {kPergolaRight, 3.5f, i < 18 ? 0 : 10});
    const MaterialId kind = i % 3 == 0 ? site.materials.blossom : site.materials.vine;
    addFoliage(model[kind], random, {centre, {0.8f, 0.25f, 0.9f}, 30, 0.6f});
  }
  // Bougainvillea climbs some of the cloister's columns and spills over the balcony.
  for (const float z : {-10.0f, -1.0f, 5.0f}) {
    model[site.materials.wood].tube({5, 24}, {0.04f, 0.02f}, [&](float t) {
      return vec3(-6.95f + 0.3f * t + 0.2f * glm::cos(14 * t), 4.6f * t,
                  z + 0.2f * glm::sin(14 * t));
    });
    for (int i = 0; i < 9; ++i) {
      const float rise = static_cast<float>(i) / 8;
      const vec3 centre(-6.6f, 2.8f + 2.5f * glm::sqrt(rise),
                        z + random.between(-1.5f, 1.5f) * rise);
      const MaterialId kind = i % 3 == 1 ? site.materials.vine : site.materials.blossom;
      addFoliage(model[kind], random, {centre, {0.25f, 0.45f, 0.5f}, 22, 0.5f});
    }
  }
}

void addBunting(Model& model, const Materials& materials, vec3 from, vec3 to) {
  constexpr std::array<vec3, 4> kColours{vec3(0.75f, 0.08f, 0.05f), vec3(0.85f, 0.8f, 0.7f),
                                         vec3(0.9f, 0.55f, 0.05f), vec3(0.04f, 0.25f, 0.5f)};
  const auto cord = [&](float t) { return glm::mix(from, to, t) - vec3(0, 2.6f * t * (1 - t), 0); };
  model[materials.iron].tube({3, 24}, vec2(0.006f), cord);
  constexpr int kFlags = 28;
  for (int i = 1; i < kFlags - 1; ++i) {
    const float t = static_cast<float>(i) / kFlags;
    const vec3 a = cord(t);
    const vec3 b = cord(t + 0.6f / kFlags);
    const vec3 tip =
        (a + b) / 2.0f + vec3(0, -0.3f, 0.16f * glm::sin(2.1f * static_cast<float>(i)));
    model[materials.cloth].painted(kColours.at(i % 4)).triangle(a, tip, b);
  }
}

Model makePot(Site& site, MaterialId flowers) {
  Model pot;
  pot[site.materials.roof].lathe({},
                                 {{0.17f, 0},
                                  {0.27f, 0.22f},
                                  {0.29f, 0.42f},
                                  {0.32f, 0.43f},
                                  {0.32f, 0.5f},
                                  {0.27f, 0.5f},
                                  {0, 0.42f}},
                                 16);
  addFoliage(pot[site.materials.leaves], site.random,
             {{0, 0.72f, 0}, {0.3f, 0.25f, 0.3f}, 24, 0.4f});
  addFoliage(pot[flowers], site.random, {{0, 0.85f, 0}, {0.3f, 0.22f, 0.3f}, 14, 0.3f});
  return pot;
}

}  // namespace

void buildGarden(Site& site) {
  const Materials& materials = site.materials;
  World& world = site.scene.world;

  Model garden;
  addTerrace(garden, materials);
  addFountain(garden, materials, {-1, 0, -1});
  addClimbers(garden, site);
  addBunting(garden, materials, {-6.8f, 6.6f, 2}, {kPergolaLeft, 4.6f, -1});
  addBunting(garden, materials, {-6.8f, 6.6f, -7}, {kPergolaLeft, 4.6f, -1});
  garden[materials.wood].beam({kPergolaLeft, kPergolaHeight, -1}, {kPergolaLeft, 4.7f, -1},
                              vec2(0.06f));

  Model tree = makeOrangeTree(site);
  for (const vec3 foot : {vec3(-4.2f, 0, -7.5f), vec3(-4.2f, 0, 4.6f), vec3(-3, 0, 9)}) {
    garden[materials.tiles].lathe(foot, {{0.8f, 0}, {0.8f, 0.3f}}, 8);
    garden[materials.stone].lathe(
        foot, {{0.7f, 0.3f}, {0.86f, 0.3f}, {0.86f, 0.38f}, {0.66f, 0.38f}, {0.66f, 0.3f}}, 8);
    garden[materials.paint]
        .painted({0.08f, 0.05f, 0.03f})
        .lathe(foot, {{0.7f, 0.32f}, {0, 0.34f}}, 8);
    tree.place(world, placeAt(foot, site.random.between(0, 360)));
  }

  Model pergola = makePergolaBay(materials);
  Model floweringPot = makePot(site, materials.blossom);
  Model greenPot = makePot(site, materials.vine);
  for (int i = 0; i < 8; ++i) {
    const float z = 11 - 3 * static_cast<float>(i);
    const float turn = site.random.between(0, 360);
    pergola.place(world, placeAt({0, 0, z}));
    (i % 2 == 0 ? floweringPot : greenPot).place(world, placeAt({-6.1f, 0, z - 3}, turn, 1.1f));
    if (i % 2 == 1) floweringPot.place(world, placeAt({kPergolaLeft - 0.6f, 0, z - 3}, turn));
  }
  for (const float x : {kPergolaLeft, kPergolaRight}) {
    garden[materials.plaster].lathe({x, 0, kTerraceEdge + 0.1f},
                                    {{0.2f, 0}, {0.16f, kPergolaHeight - 0.2f}}, 16);
  }
  garden.place(world);
}

}  // namespace vsm::courtyard
