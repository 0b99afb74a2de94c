// A stall in front of each house: awning, counter, wares, stools, and three lamps.
#include <array>

#include "common/scenes/moving_light.hpp"
#include "common/scenes/night_market/night_market.hpp"

namespace vsm::market {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kFront = 3.3f;  // x of the counter's edge
constexpr float kBack = 5.2f;
constexpr float kHalfLength = 1.45f;
constexpr float kCounterHeight = 0.85f;
constexpr vec3 kBulb{3.85f, 1.95f, 0};

void addAwning(Model& stall, const courtyard::Materials& materials, vec3 colour) {
  const auto heightAt = [](float x) { return 2.35f + 0.3f * (x - kFront); };
  for (const float x : {kFront, kBack}) {
    for (const float z : {-kHalfLength, kHalfLength})
      stall[materials.wood].beam({x, 0, z}, {x, heightAt(x), z}, vec2(0.06f));
    stall[materials.wood].beam({x, heightAt(x) - 0.08f, -kHalfLength},
                               {x, heightAt(x) - 0.08f, kHalfLength}, vec2(0.05f));
  }
  constexpr int kStripes = 11;
  constexpr float kStripe = 2 * (kHalfLength + 0.1f) / kStripes;
  constexpr float kEdge = kFront - 0.35f;
  for (int stripe = 0; stripe < kStripes; ++stripe) {
    const float z = kStripe * (static_cast<float>(stripe) - kStripes / 2.0f);
    MeshBuilder& cloth =
        stall[materials.cloth].painted(stripe % 2 == 0 ? colour : vec3(0.85f, 0.8f, 0.7f));
    const vec3 from(kEdge, heightAt(kEdge), z);
    const vec3 to = from + vec3(0, 0, kStripe);
    cloth.quad(from, to, {kBack, heightAt(kBack), to.z}, {kBack, heightAt(kBack), z});
    cloth.triangle(from, (from + to) / 2.0f - vec3(0, 0.2f, 0), to);
  }
  stall[materials.cloth]
      .painted(0.8f * colour)
      .quad({kBack, 0.3f, -kHalfLength}, {kBack, 0.3f, kHalfLength}, {kBack, 2.8f, kHalfLength},
            {kBack, 2.8f, -kHalfLength});
}

void addCounter(Model& stall, const courtyard::Materials& materials) {
  MeshBuilder& wood = stall[materials.wood].painted(vec3(1.6f));
  wood.box({kFront - 0.1f, kCounterHeight - 0.05f, -kHalfLength},
           {kFront + 0.95f, kCounterHeight, kHalfLength});
  for (int slat = 0; slat < 15; ++slat) {
    const float z = 0.19f * static_cast<float>(slat - 7);
    wood.box({kFront, 0, z - 0.06f}, {kFront + 0.02f, kCounterHeight - 0.05f, z + 0.06f});
  }
  for (const float y : {1.15f, 1.65f})
    wood.box({kBack - 0.35f, y, -1.3f}, {kBack - 0.03f, y + 0.03f, 1.3f});
}

void addJar(Model& stall, const courtyard::Materials& materials, vec3 foot, float height,
            vec3 colour) {
  stall.transform = placeAt(foot, 0, height);
  stall[materials.paint].painted(colour).lathe(
      {}, {{0.17f, 0}, {0.3f, 0.25f}, {0.32f, 0.5f}, {0.13f, 0.82f}, {0.18f, 1}, {0, 0.9f}}, 10);
  stall.transform = glm::mat4(1);
}

void addFruit(Model& stall, const courtyard::Materials& materials, vec3 foot, vec3 colour) {
  stall[materials.wood].painted(vec3(2)).lathe(foot, {{0.2f, 0}, {0.3f, 0.1f}, {0, 0.08f}}, 10);
  for (int fruit = 0; fruit < 11; ++fruit) {
    const float radius = 0.068f * glm::sqrt(static_cast<float>(fruit));
    const float angle = 2.4f * static_cast<float>(fruit);
    stall[materials.paint].painted(colour).ellipsoid(
        foot + vec3(radius * glm::cos(angle), 0.27f - 0.6f * radius, radius * glm::sin(angle)),
        vec3(0.065f), 7);
  }
}

void addWares(Model& stall, const courtyard::Materials& materials, Random& random, bool fruit) {
  constexpr std::array<vec3, 5> kColours{vec3(0.85f, 0.3f, 0.02f), vec3(0.1f, 0.3f, 0.55f),
                                         vec3(0.7f, 0.06f, 0.04f), vec3(0.35f, 0.55f, 0.08f),
                                         vec3(0.85f, 0.7f, 0.12f)};
  for (int i = 0; i < 4; ++i) {
    const vec3 foot(kFront + 0.3f, kCounterHeight, 0.7f * (static_cast<float>(i) - 1.5f));
    if (fruit) {
      addFruit(stall, materials, foot, kColours.at((random.below(4) + 2) % 5));
    } else {
      addJar(stall, materials, foot, random.between(0.25f, 0.5f), kColours.at(random.below(5)));
    }
  }
  for (int i = 0; i < 12; ++i) {
    const vec3 foot(kBack - 0.2f, i < 6 ? 1.18f : 1.68f,
                    0.44f * (static_cast<float>(i % 6) - 2.5f));
    addJar(stall, materials, foot, random.between(0.22f, 0.38f),
           glm::mix(kColours.at(random.below(5)), vec3(0.7f), 0.4f));
  }
}

void addStool(Model& stall, const courtyard::Materials& materials, vec3 foot) {
  stall[materials.paint]
      .painted({0.5f, 0.07f, 0.04f})
      .lathe(foot, {{0, 0.56f}, {0.18f, 0.56f}, {0.18f, 0.6f}, {0, 0.6f}}, 12);
  for (const vec2 leg : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
    const vec3 out(leg.x, 0, leg.y);
    stall[materials.wood].beam(foot + 0.17f * out, foot + 0.1f * out + vec3(0, 0.56f, 0),
                               vec2(0.035f));
  }
}

Model makeStall(Market& market, vec3 colour, bool fruit) {
  Model stall;
  addAwning(stall, market.materials, colour);
  addCounter(stall, market.materials);
  addWares(stall, market.materials, market.site.random, fruit);
  for (const float z : {-0.9f, 0.0f, 0.9f})
    addStool(stall, market.materials, {kFront - market.site.random.between(0.5f, 0.75f), 0, z});
  return stall;
}

}  // namespace

void buildStalls(Market& market) {
  std::array<Model, 5> stalls{makeStall(market, {0.7f, 0.06f, 0.04f}, true),
                              makeStall(market, {0.04f, 0.25f, 0.5f}, false),
                              makeStall(market, {0.85f, 0.45f, 0.04f}, true),
                              makeStall(market, {0.05f, 0.36f, 0.22f}, true),
                              makeStall(market, {0.42f, 0.08f, 0.35f}, false)};
  Model bulb;
  bulb[market.glow].painted({1, 0.85f, 0.55f}).ellipsoid(kBulb, vec3(0.07f), 10);
  bulb[market.materials.iron].beam(kBulb + vec3(0, 0.07f, 0), kBulb + vec3(0, 0.55f, 0),
                                   vec2(0.012f));

  for (int bay = 0; bay < kBays; ++bay) {
    for (int side = 0; side < 2; ++side) {
      const glm::mat4 place = sideOfBay(bay, side);
      stalls.at((3 * bay + 2 * side) % stalls.size()).place(market.world, place);
      market.placeGlowing(bulb, place);
      market.lamps.push_back({placed({.position = kBulb,
                                      .rangeMetres = 3,
                                      .radiusMetres = 0.035f,
                                      .intensity = {1.1f, 0.66f, 0.3f}},
                                     place),
                              0});
      for (const float z : {-1.0f, 1.0f}) {
        const LocalLight spot{.position = {kFront - 1, 2.2f, 1.2f * z},
                              .direction = {0.55f, -1, -0.4f * z},
                              .coneDegrees = 65,
                              .fadeShare = 0.5f,
                              .rangeMetres = 3.6f,
                              .radiusMetres = 0.025f,
                              .intensity = {1.1f, 0.75f, 0.42f}};
        market.lamps.push_back({placed(spot, place), z < 0 ? 5 : 6});
      }
    }
  }
}

}  // namespace vsm::market
