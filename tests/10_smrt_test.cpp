#include "10_smrt/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

TEST(Smrt, NoRaysAndAPointSunBothGiveTheHardShadow) {
  Studio noRays(smrtChapter, buildMinimal, {"smrt.rays=0"});
  Studio pointSun(smrtChapter, buildMinimal, {"sun.angle=0"});
  noRays.draw();
  pointSun.draw();
  EXPECT_EQ(noRays.visibility(), pointSun.visibility());
  for (const float lit : noRays.visibility()) ASSERT_TRUE(lit == 0 || lit == 1);
}

TEST(Smrt, FollowsAWideSunsPenumbra) {
  REQUIRE_TRACER();
  Studio studio(smrtChapter, buildMinimal, {"sun.angle=5"}, {320, 180});
  const ShadowError soft = studio.error();
  studio.set("smrt.rays=0");
  ASSERT_GT(soft.penumbraPixels, 300U);
  EXPECT_LT(soft.penumbraPercent, 12);
  EXPECT_LT(soft.penumbraPercent, 0.6 * studio.error().penumbraPercent);
}

}  // namespace
}  // namespace vsm::test
