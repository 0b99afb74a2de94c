// Paper lanterns on cords over the street, caged ones on the ground, and those that people carry.
#include <array>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "common/scenes/moving_light.hpp"
#include "common/scenes/night_market/night_market.hpp"

namespace vsm::market {
namespace {

using glm::vec2;
using glm::vec3;

constexpr std::array<vec3, 3> kPapers{vec3(1, 0.13f, 0.04f), vec3(1, 0.5f, 0.1f),
                                      vec3(1, 0.25f, 0.06f)};
constexpr float kDropMetres = 0.45f;  // from a hook to the flame

/// It hangs from the model's origin.
Model makePaperLantern(Market& market, vec3 colour, float radius) {
  Model lantern;
  const vec3 centre(0, -kDropMetres, 0);
  for (int band = 0; band < 8; ++band) {
    const auto rim = [&](int edge) {
      const float angle = 0.35f + 2.44f * static_cast<float>(edge) / 8;
      return radius * vec2(glm::sin(angle), -0.85f * glm::cos(angle));
    };
    const float glow = glm::sin(glm::pi<float>() * (static_cast<float>(band) + 0.5f) / 8);
    lantern[market.glow]
        .painted(colour * (0.25f + 0.75f * glow * glow))
        .lathe(centre, {rim(band), rim(band + 1)}, 12);
  }
  lantern[market.materials.iron].lathe(
      centre,
      {{0, -0.95f * radius}, {0.36f * radius, -0.95f * radius}, {0.36f * radius, -0.78f * radius}},
      8);
  lantern[market.materials.iron].lathe(centre,
                                       {{0.36f * radius, 0.78f * radius},
                                        {0.36f * radius, 0.95f * radius},
                                        {0.006f, radius},
                                        {0.006f, kDropMetres}},
                                       8);
  return lantern;
}

LocalLight flameOf(vec3 paper, float rangeMetres, float strength) {
  return {.position = {0, -kDropMetres, 0},
          .rangeMetres = rangeMetres,
          .radiusMetres = 0.05f,
          .intensity = strength * glm::mix(paper, vec3(1, 0.6f, 0.3f), 0.6f)};
}

void hangLanterns(Market& market) {
  std::array<Model, 3> lanterns{makePaperLantern(market, kPapers[0], 0.22f),
                                makePaperLantern(market, kPapers[1], 0.19f),
                                makePaperLantern(market, kPapers[2], 0.22f)};
  const auto cordAt = [](float t) {
    return vec3(kHalfWidth * (2 * t - 1), 5.7f - 5 * t * (1 - t), 1.6f * (2 * t - 1));
  };
  Model cord;
  cord[market.materials.iron].tube({3, 16}, vec2(0.008f), cordAt);

  for (int bay = 0; bay < kBays; ++bay) {
    cord.place(market.world, sideOfBay(bay, 0));
    for (int i = 0; i < 3; ++i) {
      const glm::dmat4 hook =
          sideOfBay(bay, 0) * placeAt(cordAt(0.3f + 0.2f * static_cast<float>(i)));
      const auto parts = market.placeGlowing(lanterns.at((bay + i) % 3), hook);
      const LocalLight flame =
          flameOf(kPapers.at((bay + i) % 3), i == 1 ? 5.5f : 3.2f, i == 1 ? 1.6f : 0.9f);
      if (i != 1 || bay % 4 != 1) {
        market.lamps.push_back({placed(flame, hook), i == 1 ? 3 : 7});
        continue;
      }
      const auto swing = [hook, bay](double seconds) {
        return glm::rotate(hook, 0.45 * glm::sin(2.6 * seconds + bay), {0, 0, 1});
      };
      market.animate(parts, swing);
      market.lamps.push_back({flame, 3, swing});
    }
  }
}

/// The bars of each throw a star of shadows over the ground.
void standCages(Market& market) {
  constexpr vec3 kFlame{0, 0.62f, 0};
  Model cage;
  cage[market.materials.stone].lathe(
      {}, {{0.2f, 0}, {0.2f, 0.08f}, {0.08f, 0.14f}, {0.08f, 0.3f}, {0, 0.3f}}, 8);
  cage[market.materials.iron].lathe({}, {{0, 0.82f}, {0.24f, 0.82f}, {0.06f, 0.95f}, {0, 1.05f}},
                                    8);
  for (int bar = 0; bar < 10; ++bar) {
    cage.transform = placeAt({}, 36 * static_cast<float>(bar));
    cage[market.materials.iron].tube({4, 5}, vec2(0.013f), [](float t) {
      return vec3(0.07f + 0.16f * glm::sin(2.1f * t), 0.3f + 0.52f * t, 0);
    });
  }
  Model flame;
  flame[market.glow].painted({1, 0.8f, 0.45f}).ellipsoid(kFlame, {0.035f, 0.06f, 0.035f}, 8);

  for (int bay = 0; bay < kBays; ++bay) {
    for (int side = 0; side < 2; ++side) {
      const glm::mat4 foot = sideOfBay(bay, side) * placeAt({2.2f, 0, kBayMetres / 2 - 0.25f},
                                                            market.site.random.between(0, 36));
      cage.place(market.world, foot);
      market.placeGlowing(flame, foot);
      market.lamps.push_back({placed({.position = kFlame,
                                      .rangeMetres = 2.6f,
                                      .radiusMetres = 0.008f,
                                      .intensity = {1.5f, 0.75f, 0.25f}},
                                     foot),
                              2});
    }
  }
}

constexpr vec3 kStickTip{-0.3f, 1.65f, -0.7f};

/// A figure in a long coat and a straw hat, which faces -Z.
Model makeStroller(Market& market, vec3 coat) {
  Model figure;
  const MaterialId paint = market.materials.paint;
  figure[paint].painted(coat).lathe({},
                                    {{0, 0.08f},
                                     {0.27f, 0.08f},
                                     {0.23f, 0.5f},
                                     {0.17f, 0.98f},
                                     {0.21f, 1.28f},
                                     {0.15f, 1.4f},
                                     {0.05f, 1.45f}},
                                    14);
  figure[paint].painted({0.7f, 0.55f, 0.2f}).lathe({}, {{0.185f, 0.92f}, {0.185f, 1.03f}}, 14);
  figure[paint].painted({0.6f, 0.38f, 0.26f}).ellipsoid({0, 1.54f, 0}, {0.095f, 0.115f, 0.1f}, 10);
  figure[paint]
      .painted({0.7f, 0.55f, 0.28f})
      .lathe({}, {{0, 1.62f}, {0.3f, 1.58f}, {0, 1.76f}}, 16);
  const vec3 hand(-0.25f, 1.08f, -0.3f);
  figure[paint].painted(coat).tube(
      {7, 2}, {0.07f, 0.05f}, [&](float t) { return glm::mix(vec3(-0.18f, 1.33f, 0), hand, t); });
  figure[paint].painted(coat).tube({7, 2}, {0.07f, 0.055f}, [](float t) {
    return vec3(0.19f + 0.07f * t, 1.33f - 0.5f * t, 0);
  });
  figure[market.materials.wood].beam(hand, kStickTip, vec2(0.018f));
  return figure;
}

/// Down one side of the street, round, and up the other.
glm::dmat4 strollAt(double metres) {
  constexpr double kLane = 1.2;
  constexpr double kStraight = kBays * kBayMetres - 6;
  constexpr double kHalfLap = kStraight + glm::pi<double>() * kLane;
  const double along = glm::mod(metres, kHalfLap);
  const double halves = glm::floor(metres / kHalfLap);
  glm::dmat4 place =
      glm::translate(glm::dmat4(1), {0, 0.015 * glm::sin(9 * metres), -kBays * kBayMetres / 2});
  place = glm::rotate(place, glm::pi<double>() * halves, {0, 1, 0});
  place = glm::translate(place, {0, 0, kStraight / 2 - glm::min(along, kStraight)});
  return glm::translate(glm::rotate(place, glm::max(along - kStraight, 0.0) / kLane, {0, 1, 0}),
                        {kLane, 0, 0});
}

void sendStrollers(Market& market) {
  std::array<Model, 3> figures{makeStroller(market, {0.08f, 0.16f, 0.4f}),
                               makeStroller(market, {0.5f, 0.1f, 0.08f}),
                               makeStroller(market, {0.12f, 0.33f, 0.28f})};
  Model lantern = makePaperLantern(market, kPapers[1], 0.12f);
  for (int i = 0; i < kBays; ++i) {
    const double start = 7.72 * i + market.site.random.between(1.5f, 3.5f);
    const auto walk = [start](double seconds) { return strollAt(start + 0.7 * seconds); };
    const auto carry = [walk](double seconds) {
      return glm::translate(walk(seconds), glm::dvec3(kStickTip));
    };
    market.animate(figures.at(i % 3).place(market.world, walk(0), true), walk);
    market.animate(market.placeGlowing(lantern, carry(0)), carry);
    market.lamps.push_back({flameOf(kPapers[1], 2.8f, 0.8f), 3, carry});
  }
}

}  // namespace

void buildLanterns(Market& market) {
  hangLanterns(market);
  standCages(market);
  sendStrollers(market);
}

}  // namespace vsm::market
