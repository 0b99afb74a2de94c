// The CPU's part of local lights: handles, the atlas of tiles, and who gets how much of it.
#include "14_local_lights/light_maps.hpp"
#include "common/scenes/random.hpp"
#include "tests/support/bench.hpp"

namespace vsm::test {
namespace {

TEST(LightsTest, ASlotIsUsedAgainAndAHandleNever) {
  Lights lights;
  const LightId first = lights.add({});
  lights.add({});
  lights.remove(first);
  const LightId third = lights.add({.rangeMetres = 3});
  EXPECT_EQ(slotOf(third), slotOf(first));
  EXPECT_EQ(lights.find(first), nullptr);
  EXPECT_ANY_THROW(lights.remove(first));
  EXPECT_EQ(lights.find(third)->rangeMetres, 3);
}

TEST(LightsTest, NonsenseAndOneTooManyAreRefused) {
  Lights lights;
  EXPECT_ANY_THROW(lights.add({.position = {0, std::nan(""), 0}}));
  EXPECT_ANY_THROW(lights.add({.direction = {0, 0, 0}, .coneDegrees = 40}));
  EXPECT_ANY_THROW(lights.add({.rangeMetres = 0}));
  EXPECT_TRUE(lights.slots().empty());
  while (lights.hasRoom()) lights.add({});
  EXPECT_ANY_THROW(lights.add({}));
  EXPECT_EQ(lights.slots().size(), 8192U);
}

TEST(TileAtlasTest, TilesNeverOverlapAndJoinUpAgain) {
  TileAtlas atlas(128, 3);
  Random random(1);
  std::vector<std::pair<std::uint32_t, int>> taken;
  for (int step = 0; step < 400; ++step) {
    const int texels = 8 << random.below(4);
    const std::optional<std::uint32_t> cell = atlas.allocate(texels);
    for (const auto& [other, width] : cell ? taken : decltype(taken)())
      ASSERT_TRUE(*cell + getCellCount(texels) <= other || other + getCellCount(width) <= *cell);
    if (cell) taken.emplace_back(*cell, texels);
    if (random.below(3) != 0) continue;
    const auto returned = taken.begin() + random.below(static_cast<int>(taken.size()));
    atlas.free(returned->first, returned->second);
    taken.erase(returned);
  }
  EXPECT_EQ(atlas.usedAtlasPages().size(), 3U);
  for (const auto& [cell, texels] : taken) atlas.free(cell, texels);
  EXPECT_TRUE(atlas.usedAtlasPages().empty());
  EXPECT_EQ(atlas.allocate(128), 0U);
}

TEST_F(Bench, AMovingLightsBiasIsBlendedOverTenFrames) {
  LocalLight light{.position = {0, 1, 0}};
  const LightId id = world.lights().add(light);
  LightTracker tracker;
  for (int number = 0; number <= 30; ++number) {
    light.position.x = 0.01 * std::min(number, 15);
    world.lights().replace(id, light);
    beginFrame();
    tracker.update(frame, {}, gpu::kCubeFaces);
    const int tenths = std::clamp(std::min(number, 25 - number), 0, 10);
    EXPECT_NEAR(tracker.lights()[0].lodBias, 0.1 * tenths, 1e-6) << number;
  }
}

TEST_F(Bench, AllOf8192PointLightsGetTilesInTheDefaultPool) {
  Random random(2);
  while (world.lights().hasRoom())
    world.lights().add({.position = random.inBox({-3, 0, -3}, {3, 1, 3}), .rangeMetres = 1});
  beginFrame({0, 4, 0}, {256, 256});
  LightMaps maps;
  maps.update(frame, {.capacity = {128, 1024, 0.8f, true}});
  EXPECT_LE(maps.planner().getRequiredPageCount(), 1024U);
  for (const TileAllocation& allocation : maps.planner().allocations())
    ASSERT_EQ(allocation.faces, 6U);
}

}  // namespace
}  // namespace vsm::test
