#include "04_page_table/paged_shadows.hpp"
#include "tests/support/bench.hpp"

namespace vsm::test {
namespace {

class PageTableTest : public Bench {
 protected:
  std::vector<gpu::MappedPage> map(const std::vector<VirtualPage>& requested,
                                   std::vector<MapLayout> layouts = {smallMap()}) {
    beginFrame({4, 4, -4});  // 8 x 8 pixels, one over each page of a small map
    pool.resize(16);
    maps.assign(std::move(layouts), frame.camera.eye);
    return mapper.map(frame, maps, requested, table, pool);
  }

  /// A row of text for each row of pixels, from the top; # is shadow.
  std::string project() {
    HardProjection(PagedShadows::getHooks())
        .project(frame, visibility, maps, table, pool, BiasSettings{});
    const auto lit = visibility.read<float>(GL_RED, GL_FLOAT);
    std::string picture;
    for (int i = 0; i < 64; ++i) {
      picture += lit[(7 - i / 8) * 8 + i % 8] > 0.5f ? "." : "#";
      if (i % 8 == 7) picture += ' ';
    }
    return picture;
  }

  Maps maps;
  PageTable table;
  PagePool pool;
  PageMapper mapper;
};

TEST_F(PageTableTest, PagesKeepTheirPlacesAndFreedOnesAreReused) {
  map({{0, 1, 1}, {0, 2, 1}, {0, 3, 1}});
  map({{0, 7, 7}, {0, 3, 1}, {0, 1, 1}});
  std::vector<std::uint32_t> expected(64);
  expected[1 * 8 + 1] = 0x10000;
  expected[7 * 8 + 7] = 0x10001;
  expected[1 * 8 + 3] = 0x10002;
  EXPECT_EQ(table.entries().read<std::uint32_t>(64), expected);
}

TEST_F(PageTableTest, TheRasteriserStoresTheNearestCastersDepthAtEachTexelCentre) {
  addSheet({0, 0}, {8, 8}, -3, 0.25);    // through negative depths
  addSheet({2.25, 5}, {2.5, 6}, 70000);  // far toward the light
  const auto pages = map({{0, 6, 0}, {0, 2, 5}});
  PageRasteriser(PagedShadows::getHooks()).draw(frame, maps, pages, pool);

  PoolTexels texels(pool);
  for (const int x : {0, 31, 32, 63, 64, 127}) {
    const double inPage = (x + 0.5) / 128;
    EXPECT_NEAR(depthOf(texels.at(0, x, 9)).value(), -3 + 0.25 * (6 + inPage), 1e-4);
    const double expected = x >= 32 && x < 64 ? 70000 : -3 + 0.25 * (2 + inPage);
    EXPECT_NEAR(depthOf(texels.at(1, x, 100)).value(), expected, std::abs(expected) * 1e-4);
  }
}

TEST_F(PageTableTest, AlphaCutsHolesAndBlendedAlphaBlocksItsShare) {
  addSheet({0, 0}, {1, 1}, 1, 0, {.mode = AlphaMode::Masked, .alpha = {{2, 1}, {255, 0}}});
  addSheet({1, 0}, {2, 1}, 1, 0, {.mode = AlphaMode::Blended, .alpha = {{1, 1}, {77}}});
  const auto pages = map({{0, 0, 0}, {0, 1, 0}});
  PageRasteriser(PagedShadows::getHooks()).draw(frame, maps, pages, pool);

  PoolTexels texels(pool);
  EXPECT_TRUE(depthOf(texels.at(0, 32, 64)));
  EXPECT_FALSE(depthOf(texels.at(0, 96, 64)));
  int blocked = 0;
  for (int i = 0; i < 128 * 128; ++i) blocked += depthOf(texels.at(1, i % 128, i / 128)) ? 1 : 0;
  EXPECT_NEAR(blocked / (128.0 * 128), 77 / 255.0, 0.015);
}

TEST_F(PageTableTest, LookupsGoThroughTheTableAndFallBackToTheParent) {
  // Physical pages 0 and 2 hold a roof, and 1 holds the floor itself.
  map({{0, 6, 1}, {0, 2, 6}, {1, 1, 3}}, {smallMap(1, 1), smallMap(2)});
  PoolTexels texels(pool);
  texels.fill(storedDepth(3));
  for (int i = 0; i < 128 * 128; ++i) texels.at(1, i % 128, i / 128) = storedDepth(0);
  texels.uploadTo(pool);

  // The parent's page (1, 3) covers pages 2 and 3 of rows 6 and 7, but (2, 6) has a finer answer.
  EXPECT_EQ(project(), "..##.... ...#.... ........ ........ ........ ........ ......#. ........ ");
}

}  // namespace
}  // namespace vsm::test
