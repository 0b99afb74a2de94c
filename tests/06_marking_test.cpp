// The camera is 4 m above the floor and sees 8 x 8 m of it. At 390 pixels each is 2.05 cm wide,
// which calls for level 13 (map 7), with 2 cm texels and pages of 2.56 m.
#include "06_marking/marked_shadows.hpp"
#include "10_smrt/soft_shadows.hpp"
#include "tests/support/paging_bench.hpp"

namespace vsm::test {
namespace {

class MarkingTest : public Bench {
 protected:
  Pages mark(glm::dvec3 eye = {0, 4, 0}) {
    beginFrame(eye, {390, 390});
    return markAgain();
  }

  Pages markAgain() {
    clipmap.centreOnCamera(frame, clipmapSettings);
    receivers.prepare(frame, clipmap, settings);
    marker.markPixels(frame, clipmap, receivers);
    marker.requestPages(frame, clipmap, receivers, requests);
    return requested();
  }

  Pages requested() {
    const std::vector<VirtualPage> pages = requests.readBack(clipmap);
    std::vector<std::uint32_t> totals(gpu::kMaxMaps);
    for (const VirtualPage& page : pages) ++totals[page.map];
    EXPECT_EQ(requests.words().read<std::uint32_t>(gpu::kMaxMaps), totals)
        << "each page counts once";
    return {pages.begin(), pages.end()};
  }

  ClipmapSettings clipmapSettings;
  MarkingSettings settings{.dilationTexels = 0, .coarsePages = false};
  Clipmap clipmap;
  PageMarker marker{MarkedShadows::getHooks()};
  PageReceivers receivers;
  PageRequests requests;
};

TEST_F(MarkingTest, RequestsThePagesUnderTheReceiversAtThePixelsLevel) {
  // 4 m each way from the middle is 1.56 pages.
  EXPECT_EQ(mark(), block(7, 62, 62, 65, 65));
  clipmapSettings.lodBias = -1;
  EXPECT_EQ(mark(), block(6, 60, 60, 67, 67));
  clipmapSettings.lodBias = 1;
  EXPECT_EQ(mark(), block(8, 63, 63, 64, 64));
}

TEST_F(MarkingTest, WidensOnlyWhereAReceiverIsNearABorder) {
  // The floor in view ends at x = 5 m, 6 texels short of the page border at 5.12 m.
  EXPECT_EQ(mark({1, 4, 0}), block(7, 62, 62, 65, 65));
  settings.dilationTexels = 16;
  EXPECT_EQ(mark({1, 4, 0}), block(7, 62, 62, 66, 65));
}

TEST_F(MarkingTest, SkyAndFacesTurnedAwayLeaveOnlyTheCoarsePages) {
  settings.coarsePages = true;
  Pages coarse;
  for (const std::uint32_t map : {9, 10, 11, 12}) coarse = coarse + block(map, 63, 63, 64, 64);

  beginFrame();
  normals.write(GL_RG, GL_FLOAT, std::vector(64, glm::vec2(1)).data());  // straight down
  EXPECT_EQ(markAgain(), coarse);
  beginFrame();
  depth.write(GL_RED, GL_FLOAT, std::vector(64, 0.0f).data());
  EXPECT_EQ(markAgain(), coarse);
}

TEST_F(MarkingTest, APointBeyondItsLevelGoesToTheFinestThatHoldsIt) {
  // Every pixel now wants level 6, which ends 1.28 m out. The corners, at 4 m, need level 8.
  clipmapSettings.lodBias = -20;
  const Pages pages = mark();
  EXPECT_EQ(pages.begin()->map, 0U);
  EXPECT_EQ(pages.rbegin()->map, 2U);
  EXPECT_TRUE(pages.contains({2, 64 + 49, 64 + 49}));
  EXPECT_FALSE(pages.contains({2, 64, 64}));
}

TEST_F(MarkingTest, LongRaysAddTheParentsThatTheyWillRead) {
  // Under a caster 200 m up, rays stray 0.93 m. Margins of 14 texels hold 0.28 m at level 13, and
  // 1.12 m two levels up.
  addSheet({-500, -500}, {500, 500}, 0);
  addSheet({0, 0}, {1, 1}, 200);
  settings.dilationTexels = 16;
  const Pages own = mark();
  SmrtState smrt;
  smrt.update(frame, {}, {});
  SmrtProjector(SoftShadows::getHooks()).requestParents(frame, clipmap, receivers, smrt, requests);
  EXPECT_EQ(requested(), own + block(8, 63, 63, 64, 64) + block(9, 63, 63, 64, 64));
}

}  // namespace
}  // namespace vsm::test
