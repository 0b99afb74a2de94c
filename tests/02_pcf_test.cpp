#include "02_pcf/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

double greyShare(const Visibility& visibility) {
  const auto grey =
      std::ranges::count_if(visibility, [](float lit) { return lit > 0.02f && lit < 0.98f; });
  return static_cast<double>(grey) / static_cast<double>(visibility.size());
}

TEST(Pcf, EachKernelSoftensEdgesWithoutMovingThemAndTheWrongOrderDoesNot) {
  Studio studio(pcfChapter, buildMinimal, {"map.size=256", "filter.kind=none", "sun.angle=5"});
  studio.draw();
  const double light = meanOf(studio.visibility());
  EXPECT_EQ(greyShare(studio.visibility()), 0);

  for (const char* kind : {"hardware", "poisson", "rotated", "jittered", "pcss"}) {
    studio.set(std::string("filter.kind=") + kind);
    studio.set("filter.depth_first=false");
    studio.draw();
    EXPECT_GT(greyShare(studio.visibility()), 0.01) << kind;
    EXPECT_NEAR(meanOf(studio.visibility()), light, 0.006) << kind;
    studio.set("filter.depth_first=true");
    studio.draw();
    EXPECT_EQ(greyShare(studio.visibility()), 0) << kind;
  }
}

TEST(Pcf, TheDirectionOfDepthChangesNothing) {
  for (const char* filter :
       {"filter.kind=hardware", "filter.kind=pcss", "variance.kind=exponential"}) {
    Studio reversed(pcfChapter, buildMinimal, {filter, "map.size=512", "sun.angle=3"});
    Studio forward(pcfChapter, buildMinimal,
                   {filter, "map.size=512", "sun.angle=3", "map.reversed_z=false"});
    reversed.draw();
    forward.draw();
    EXPECT_TRUE(samePicture(reversed.visibility(), forward.visibility())) << filter;
  }
}

TEST(VarianceMaps, BleedUnderOverlappingBlockersAndBothRemediesHelp) {
  // The brightest spot in the middle of the table's shadow, where it should be pitch dark.
  const auto bleeding = [](const char* kind, const char* reduction) {
    Studio studio(pcfChapter, buildBleeding, {kind, reduction, "map.size=512"});
    studio.shot.camera = {.eye = {-0.3, 0.7, 0.65}, .target = {-0.3, 0, 0.64}};
    studio.draw();
    return std::ranges::max(studio.visibility());
  };
  const float plain = bleeding("variance.kind=plain", "variance.bleed_reduction=0");
  EXPECT_GT(plain, 0.5);
  EXPECT_LT(bleeding("variance.kind=plain", "variance.bleed_reduction=0.6"), plain - 0.2);
  EXPECT_LT(bleeding("variance.kind=exponential", "variance.bleed_reduction=0"), 0.02);
}

}  // namespace
}  // namespace vsm::test
