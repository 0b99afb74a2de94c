#include "common/scenes/mesh_builder.hpp"
#include "tests/support/cache_bench.hpp"

namespace vsm::test {
namespace {

using CachingTest = CacheBench;
constexpr std::uint32_t kStatic = gpu::kStaticLayer;
constexpr std::uint32_t kDynamic = gpu::kDynamicLayer;

TEST_F(CachingTest, PanningKeepsPagesUnderNewAddresses) {
  step({{0, 0, 3}, {0, 5, 3}});
  const std::uint32_t physical = physicalOf({0, 5, 3});
  layouts[0].originPage = {2, -1};
  step({{0, 3, 4}});
  EXPECT_EQ(resident(), (Pages{{0, 3, 4}})) << "the other page has left the map";
  EXPECT_EQ(physicalOf({0, 3, 4}), physical);
  EXPECT_EQ(drawn(kDynamic), Pages{});
}

TEST_F(CachingTest, AJumpOfOneTableWidthDoesNotAlias) {
  step(all);
  layouts[0].originPage = {-8, 0};
  step(all);
  EXPECT_EQ(drawn(kStatic), all);
}

TEST_F(CachingTest, AChangedKeyCostsOnlyThatMap) {
  layouts = {smallMap(1, 1), smallMap(2)};
  const Pages both{{0, 1, 1}, {1, 1, 1}};
  step(both);
  layouts[0].anchor.y = 50;
  step(both);
  EXPECT_EQ(drawn(kStatic), (Pages{{0, 1, 1}}));
  layouts[1].worldFromLight = basisAround(glm::normalize(glm::dvec3(1e-6, 1, 0)));
  step(both);
  EXPECT_EQ(drawn(kStatic), (Pages{{1, 1, 1}}));
}

TEST_F(CachingTest, AddingAndRemovingInvalidateTheCastersBounds) {
  step(all);
  const InstanceId id = addSheet({1.2, 2.2}, {3.8, 2.8}, 1);
  step(all);
  EXPECT_EQ(drawn(kStatic), block(0, 1, 2, 3, 2));
  step(all);
  EXPECT_EQ(drawn(kDynamic), Pages{});
  world.remove(id);
  step(all);
  EXPECT_EQ(drawn(kStatic), block(0, 1, 2, 3, 2));
}

TEST_F(CachingTest, AMoverRedrawsTheStaticLayerOnlyOnStartingAndOnPromotion) {
  settings.staticThresholdFrames = 3;
  const InstanceId id = addSheet({0.2, 0.2}, {0.8, 0.8}, 1);
  step(all);

  world.move(id, placeAt({2, 0, 0}));
  step(all);
  EXPECT_EQ(drawn(kStatic), (Pages{{0, 0, 0}}));
  EXPECT_EQ(drawn(kDynamic), (Pages{{0, 0, 0}, {0, 2, 0}}));

  world.move(id, placeAt({4, 0, 0}));
  step(all);
  EXPECT_EQ(drawn(kStatic), Pages{});
  EXPECT_EQ(drawn(kDynamic), (Pages{{0, 2, 0}, {0, 4, 0}}));

  for (int quiet = 1; quiet <= 5; ++quiet) {
    step(all);
    EXPECT_EQ(drawn(kStatic), quiet == 3 ? (Pages{{0, 4, 0}}) : Pages{}) << quiet;
    EXPECT_EQ(drawn(kDynamic), drawn(kStatic));
    EXPECT_EQ(cache.casters().isStatic(id), quiet >= 3);
  }
}

TEST_F(CachingTest, APageOffScreenIsInvalidatedAndRedrawnWhenItReturns) {
  step(all);
  addSheet({6.2, 6.2}, {6.8, 6.8}, 1);
  step({{0, 0, 0}});
  EXPECT_EQ(drawn(kDynamic), Pages{});
  step(all);
  EXPECT_EQ(drawn(kStatic), (Pages{{0, 6, 6}}));
}

TEST_F(CachingTest, AMissedCommitOrADisabledCacheRedrawsEverything) {
  step(all);
  world.commit();
  step(all);
  EXPECT_EQ(drawn(kStatic), all);
  settings.enabled = false;
  step(all);
  EXPECT_EQ(drawn(kStatic), all);
}

TEST_F(CachingTest, AChangeUnderAStaticRoofIsSkipped) {
  settings.skipOccluded = true;
  step(all);
  // A roof 3 m up over the first row of pages, with one texel missing in page 2.
  PoolTexels statics(layers.staticLayer());
  for (int x = 0; x < 8; ++x) {
    const std::uint32_t page = physicalOf({0, x, 0});
    for (int i = 0; i < 128 * 128; ++i) statics.at(page, i % 128, i / 128) = storedDepth(3);
  }
  statics.at(physicalOf({0, 2, 0}), 64, 64) = gpu::kEmptyDepth;
  statics.uploadTo(layers.staticLayer());
  layerUpdater.buildHzb(frame, dirtyPages.staticLayer, layers.staticLayer(), layers.staticHzb());

  addSheet({0.2, 0.2}, {3.8, 0.8}, 2.9);
  addSheet({5.2, 0.2}, {5.8, 1.8}, 1);    // half of it is past the roof
  addSheet({7.2, 0.2}, {7.8, 0.8}, 3.1);  // above the roof
  step(all);
  EXPECT_EQ(drawn(kDynamic), (Pages{{0, 2, 0}, {0, 5, 1}, {0, 7, 0}}));
}

TEST_F(CachingTest, DeformingInvalidatesTheOldShapeAndTheNew) {
  const InstanceId id = addSheet({0.2, 0.2}, {0.8, 0.8}, 1);
  step(all);
  const MeshId mesh = world.instance(id).value().mesh;
  std::vector<Vertex> vertices = world.mesh(mesh).vertices;
  for (Vertex& vertex : vertices) vertex.position.x = 3 + 2 * vertex.position.x;
  world.deform(mesh, vertices);
  step(all);
  EXPECT_EQ(drawn(kStatic), (Pages{{0, 0, 0}}));
  EXPECT_EQ(drawn(kDynamic), (Pages{{0, 0, 0}, {0, 3, 0}, {0, 4, 0}}));
}

TEST_F(CachingTest, ALightThatKeepsTurningSkipsTheStaticLayerUntilItStops) {
  step(all);
  for (int turn = 1; turn <= 3; ++turn) {
    layouts[0].worldFromLight = basisAround(glm::normalize(glm::dvec3(0.01 * turn, 1, 0)));
    step(all);
    EXPECT_EQ(drawn(kDynamic), all);
    EXPECT_EQ(drawn(kStatic), turn == 1 ? all : Pages{});
  }
  step(all);
  EXPECT_EQ(drawn(kStatic), all);
  EXPECT_EQ(drawn(kDynamic), all);
  step(all);
  EXPECT_EQ(drawn(kDynamic), Pages{});
}

using PageHzbTest = PagingBench;

TEST_F(PageHzbTest, EachCellHoldsItsLowestAndHighestDepth) {
  setUp({smallMap()});
  allocatePages({{0, 0, 0}, {0, 1, 0}});
  DirtyPageList dirtyPages;
  PageClearer clearer;
  clearer.listDirtyPages(frame, maps, physicalPages, dirtyPages);
  clearer.clearPages(frame, dirtyPages, pool);
  PoolTexels texels(pool);
  texels.fill(storedDepth(1));
  texels.at(1, 23, 8) = storedDepth(9);
  texels.at(1, 127, 127) = storedDepth(-4);
  texels.uploadTo(pool);

  PageHzb hzb;
  hzb.reserve(pool.pageCount());
  LayerUpdater().buildHzb(frame, dirtyPages, pool, hzb);
  const auto cells = hzb.cells().read<glm::vec2>(341, 341 * sizeof(glm::vec2));
  std::vector<glm::vec2> expected(341, {1, 1});
  for (const int cell : {1 * 16 + 2, 256 + 1, 320, 336, 340}) expected[cell].y = 9;
  for (const int cell : {255, 319, 335, 339, 340}) expected[cell].x = -4;
  EXPECT_EQ(cells, expected);
}

TEST_F(CachingTest, MergingKeepsTheNearerDepth) {
  step({{0, 0, 0}});
  PoolTexels statics(layers.staticLayer());
  PoolTexels movers(layers.dynamicLayer());
  statics.at(0, 0, 0) = storedDepth(-2);
  movers.at(0, 0, 0) = storedDepth(-1);
  statics.at(0, 127, 127) = storedDepth(5);
  movers.at(0, 127, 127) = storedDepth(-7);
  statics.at(0, 64, 3) = storedDepth(-9);
  statics.uploadTo(layers.staticLayer());
  movers.uploadTo(layers.dynamicLayer());

  layerUpdater.mergeLayers(frame, dirtyPages.dynamicLayer, layers);
  PoolTexels merged(layers.dynamicLayer());
  EXPECT_EQ(depthOf(merged.at(0, 0, 0)), -1);
  EXPECT_EQ(depthOf(merged.at(0, 127, 127)), 5);
  EXPECT_EQ(depthOf(merged.at(0, 64, 3)), -9);
  EXPECT_FALSE(depthOf(merged.at(0, 5, 5)));
}

}  // namespace
}  // namespace vsm::test
