// The ground, the houses on both sides with their lamps, and the tower at the far end.
#include <array>

#include "common/scenes/moving_light.hpp"
#include "common/scenes/night_market/night_market.hpp"

namespace vsm::market {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kFloorMetres = 3.1f;
constexpr float kHalfBay = kBayMetres / 2;
constexpr vec3 kLacquer{0.42f, 0.04f, 0.025f};

/// A lit pane behind glazing bars, on the wall at x = kHalfWidth.
void addWindow(Market& market, Model& house, Model& panes, float y, float z, bool lit) {
  const float x = kHalfWidth;
  if (lit) {
    panes[market.glow]
        .painted(vec3(0.6f, 0.27f, 0.07f) * market.site.random.between(0.4f, 1))
        .box({x - 0.02f, y, z - 0.45f}, {x, y + 1.3f, z + 0.45f});
  } else {
    house[market.materials.iron].box({x - 0.02f, y, z - 0.45f}, {x, y + 1.3f, z + 0.45f});
  }
  MeshBuilder& wood = house[market.materials.wood];
  for (int bar = 0; bar <= 3; ++bar) {
    const float share = static_cast<float>(bar) / 3;
    const vec2 size(bar % 3 == 0 ? 0.08f : 0.03f);
    wood.beam({x - 0.05f, y, z - 0.45f + 0.9f * share},
              {x - 0.05f, y + 1.3f, z - 0.45f + 0.9f * share}, size);
    wood.beam({x - 0.05f, y + 1.3f * share, z - 0.5f}, {x - 0.05f, y + 1.3f * share, z + 0.5f},
              size);
  }
}

void addEaves(Market& market, Model& house, float height) {
  house[market.materials.roof].beam({kHalfWidth - 0.9f, height - 0.1f, 0},
                                    {kHalfWidth + 2.5f, height + 1.5f, 0}, {kBayMetres, 0.1f});
  for (int rafter = 0; rafter < 8; ++rafter) {
    const float z = (static_cast<float>(rafter) + 0.5f) / 8 * kBayMetres - kHalfBay;
    house[market.materials.wood].beam({kHalfWidth - 0.8f, height - 0.18f, z},
                                      {kHalfWidth, height + 0.2f, z}, {0.07f, 0.1f});
  }
}

struct House {
  Model solid, panes;
};

House makeHouse(Market& market, int floors, vec3 colour) {
  House house;
  const float height = kFloorMetres * static_cast<float>(floors);
  house.solid[market.materials.plaster].painted(colour).box(
      {kHalfWidth, 0, -kHalfBay}, {kHalfWidth + 3, height + 0.2f, kHalfBay});
  house.solid[market.materials.wood].box({kHalfWidth - 0.12f, 0, -kHalfBay},
                                         {kHalfWidth, height, 0.2f - kHalfBay});
  for (int floor = 0; floor < floors; ++floor) {
    for (const float z : {-0.9f, 0.9f})
      addWindow(market, house.solid, house.panes, kFloorMetres * static_cast<float>(floor) + 0.95f,
                z, market.site.random.below(5) < 3);
  }
  addEaves(market, house.solid, height);

  house.solid[market.materials.wood].box({kHalfWidth - 0.8f, kFloorMetres - 0.1f, -1.7f},
                                         {kHalfWidth, kFloorMetres, 1.7f});
  courtyard::addFoliage(
      house.solid[floors == 2 ? market.materials.blossom : market.materials.vine],
      market.site.random,
      {{kHalfWidth - 0.8f, kFloorMetres + 0.7f, 1.2f}, {0.25f, 0.5f, 0.5f}, 16, 0.5f});
  house.solid.transform = placeAt({kHalfWidth - 0.75f, kFloorMetres, 1.7f}, 90);
  addRailing(house.solid, market.materials, 3.4f);
  return house;
}

/// One shines up through the balcony's railing, and one down across the street.
void addHouseLamps(Market& market, int bay, int side) {
  constexpr std::array<vec3, 3> kWashes{vec3(1, 0.55f, 0.25f), vec3(0.2f, 0.65f, 0.8f),
                                        vec3(0.95f, 0.3f, 0.4f)};
  const glm::mat4 place = sideOfBay(bay, side);
  const LocalLight wash{.position = {4.2f, 3.0f, -0.4f},
                        .direction = {1, 0.75f, 0.15f},
                        .coneDegrees = 95,
                        .fadeShare = 0.6f,
                        .rangeMetres = 5,
                        .radiusMetres = 0.02f,
                        .intensity = 2.2f * kWashes.at((bay + 2 * side) % 3)};
  const LocalLight flood{
      .position = {3.1f, 3.7f, kHalfBay - 0.3f},
      .direction = {-0.55f, -1, -0.3f},
      .coneDegrees = 62,
      .fadeShare = 0.5f,
      .rangeMetres = 7,
      .radiusMetres = 0.04f,
      .intensity = (bay + side) % 2 == 0 ? vec3(6, 3.6f, 1.6f) : vec3(1.2f, 2.4f, 4.2f)};
  market.lamps.push_back({placed(flood, place), 1});
  market.lamps.push_back({placed(wash, place), 4});
}

void addTower(Market& market, vec3 foot) {
  Model tower;
  Model panes;
  tower.transform = panes.transform = placeAt(foot, 45);
  for (int tier = 0; tier < 5; ++tier) {
    const float y = 3.6f * static_cast<float>(tier);
    const float radius = 5.6f - 0.8f * static_cast<float>(tier);
    panes[market.glow].painted(0.25f * kLacquer).lathe({0, y, 0}, {{radius, 0}, {radius, 3.6f}}, 8);
    panes[market.glow]
        .painted({0.8f, 0.33f, 0.08f})
        .lathe({0, y, 0}, {{radius + 0.03f, 1.6f}, {radius + 0.03f, 2.6f}}, 8);
    tower[market.materials.roof].lathe({0, y, 0},
                                       {{radius, 2.7f},
                                        {radius + 1.9f, 2.9f},
                                        {radius + 0.6f, 3.2f},
                                        {tier < 4 ? radius - 0.8f : 0, tier < 4 ? 4 : 5.5f}},
                                       8);
    for (int post = 0; post < 24; ++post) {
      const float angle = glm::radians(15 * static_cast<float>(post));
      tower[market.materials.iron].lathe({radius * glm::cos(angle), y, radius * glm::sin(angle)},
                                         {{0.16f, 0}, {0.16f, 2.8f}}, 4);
    }
  }
  tower.place(market.world);
  market.placeGlowing(panes);
}

}  // namespace

void buildStreet(Market& market) {
  Model slab;
  slab[market.cobbles].quad({0, 0, -kHalfBay}, {0, 0, kHalfBay}, {kHalfWidth + 2, 0, kHalfBay},
                            {kHalfWidth + 2, 0, -kHalfBay});
  std::array<House, 5> houses{
      makeHouse(market, 2, {1, 0.9f, 0.75f}), makeHouse(market, 3, {0.9f, 0.6f, 0.45f}),
      makeHouse(market, 2, {0.7f, 0.8f, 0.8f}), makeHouse(market, 2, {1, 0.75f, 0.45f}),
      makeHouse(market, 3, vec3(0.95f))};
  for (int bay = -1; bay < kBays + 4; ++bay) {
    for (int side = 0; side < 2; ++side) {
      slab.place(market.world, sideOfBay(bay, side));
      if (bay < 0 || bay >= kBays) continue;
      House& house = houses.at((2 * bay + 3 * side) % houses.size());
      house.solid.place(market.world, sideOfBay(bay, side));
      market.placeGlowing(house.panes, sideOfBay(bay, side));
      addHouseLamps(market, bay, side);
    }
  }
  addTower(market, {0, 0, -kBayMetres * (kBays + 2.5f)});
}

}  // namespace vsm::market
