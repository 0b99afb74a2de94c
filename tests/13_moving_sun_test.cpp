// The strategies for a turning sun, under that of a 48-minute day.
#include <fmt/format.h>

#include <glm/gtc/quaternion.hpp>

#include "13_moving_sun/chapter.hpp"
#include "13_moving_sun/rotating_light.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/import/import.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

constexpr double kDegreesPerFrame = 0.125 / 60;

glm::dvec3 turnedAboutZ(const glm::dvec3& direction, double degrees) {
  return glm::angleAxis(glm::radians(degrees), glm::dvec3(0, 0, 1)) * direction;
}

std::map<std::string, std::uint64_t> drawLater(Studio& studio, double degrees = kDegreesPerFrame) {
  studio.shot.sun.direction = turnedAboutZ(studio.shot.sun.direction, degrees);
  return studio.draw();
}

/// The edge of a roof 200 m up, whose shadow runs down the middle of the picture. It moves by a
/// pixel in six frames.
void buildHighRoof(Scene& scene) {
  Model model;
  addGround(scene, model, 30);
  model[MaterialId{0}].box({-60, 200, -60}, {0, 200.1f, 60});
  model.place(scene.world);
  scene.camera = {.eye = {0, 3.5, 0.001}, .target = {0, 0, 0}};
  scene.sunDirection = {0, 1, 0};
}

TEST(LaggingLevelsTest, NoLevelLagsByMoreThanTheToleranceAndAllConverge) {
  const double tolerance = glm::radians(0.07);
  for (const double degrees : {0.00007, kDegreesPerFrame, 0.02, 5.0}) {
    TimeSlicedLevels levels;
    glm::dvec3 sun(0.01, 1, 0);  // across the zenith
    for (int frame = 0; frame < 1000; ++frame) {
      sun = glm::normalize(turnedAboutZ(sun, frame % 300 < 200 ? degrees : 3 * degrees));
      levels.update(sun, tolerance);
      for (std::size_t level = 0; level < kLevelCount; ++level)
        ASSERT_LE(glm::distance(levels.worldFromLight(level)[2], sun), tolerance);
    }
    for (int frame = 0; frame < kLevelCount; ++frame) levels.update(sun, tolerance);
    EXPECT_EQ(levels.getLaggingLevels(), 0U);
  }
}

class MovingSunTest : public testing::TestWithParam<Chapter (*)()> {};

TEST_P(MovingSunTest, ShadowsGlideOverAMapThatIsMostlyCached) {
  for (const char* angle : {"sun.angle=0", "sun.angle=0.5357"}) {
    Studio lagging(GetParam(), buildHighRoof, {angle});
    Studio truth(GetParam(), buildHighRoof, {angle, "sun.strategy=redraw"});
    lagging.draw(), truth.draw();

    // The share of the picture that is lit says where the edge is.
    const auto edgePixel = [](const Studio& studio) {
      return meanOf(studio.visibility()) * studio.shot.size.x;
    };
    const double start = edgePixel(lagging);
    double drawn = 0;
    double requested = 0;
    for (int frame = 0; frame < 31; ++frame) {
      const double before = edgePixel(lagging);
      auto counts = drawLater(lagging);
      drawn += static_cast<double>(counts.at("pages_drawn"));
      requested += static_cast<double>(counts.at("pages_requested"));
      EXPECT_GT(counts.at("pages_deferred"), 0U);
      EXPECT_LE(std::abs(edgePixel(lagging) - before), 1.01) << angle << ", frame " << frame;
      if (frame % 10 != 0) continue;
      truth.shot = lagging.shot;
      truth.draw();
      EXPECT_NEAR(edgePixel(lagging), edgePixel(truth), 1.01) << angle << ", frame " << frame;
    }
    EXPECT_GT(std::abs(edgePixel(lagging) - start), 3.5);
    EXPECT_LT(drawn / requested, 0.05);

    for (int frame = 0; frame < kLevelCount; ++frame) lagging.draw();
    EXPECT_EQ(lagging.draw().at("pages_deferred"), 0U);
    auto jump = drawLater(lagging, 1);
    EXPECT_EQ(jump.at("pages_drawn"), jump.at("pages_requested"));
    EXPECT_EQ(jump.at("pages_deferred"), 0U);
  }
}

INSTANTIATE_TEST_SUITE_P(Chapter16, MovingSunTest, testing::Values(completeChapter));
INSTANTIATE_TEST_SUITE_P(FullChapter13, MovingSunTest, testing::Values(movingSunChapter));

/// The share of pixels that are more than 1/2 outside the range of their 3 x 3 neighbours in the
/// frame before.
double jumpedShare(const Visibility& before, const Visibility& now, glm::ivec2 size) {
  double jumped = 0;
  for (int at = size.x + 1; at < size.x * (size.y - 1) - 1; ++at) {
    float low = 1;
    float high = 0;
    for (int i = 0; i < 9; ++i) {
      low = std::min(low, before[at + (i / 3 - 1) * size.x + i % 3 - 1]);
      high = std::max(high, before[at + (i / 3 - 1) * size.x + i % 3 - 1]);
    }
    jumped += now[at] < low - 0.5f || now[at] > high + 0.5f ? 1 : 0;
  }
  return jumped / static_cast<double>(now.size());
}

/// A whole round of the levels, at 640 x 360. Returns the share of pixels that jump in the worst
/// frame.
double expectARoundToCostLittle(const std::function<void(Scene&)>& build, const char* name) {
  Studio studio(completeChapter, build,
                {"pool.pages=2048", "scene.animate=false", "wind.strength=0"}, {640, 360});
  studio.draw();
  glm::dvec2 pages(0);  // drawn and requested
  double worst = 0;
  double jumped = 0;
  for (int frame = 0; frame < 31; ++frame) {
    const Visibility before = studio.visibility();
    auto counts = drawLater(studio);
    const glm::dvec2 now(counts.at("pages_drawn"), counts.at("pages_requested"));
    pages += now;
    worst = std::max(worst, now.x / now.y);
    jumped = std::max(jumped, jumpedShare(before, studio.visibility(), studio.shot.size));
  }
  const double lagging = studio.error().percent;
  studio.set("sun.strategy=redraw");
  const double still = studio.error().percent;
  fmt::print(
      "{}: {:.1f}% of pages drawn, {:.0f}% at worst; error {:.3f}% against {:.3f}%; {:.3f}% of "
      "pixels jump\n",
      name, 100 * pages.x / pages.y, 100 * worst, lagging, still, 100 * jumped);
  EXPECT_LE(pages.x / pages.y, 0.05);
  EXPECT_LE(worst, 0.6);
  EXPECT_LE(lagging, 1.15 * still);
  return jumped;
}

TEST(FullMovingSun, OnTheValley) {
  REQUIRE_TRACER();
  EXPECT_LE(expectARoundToCostLittle(buildValley, "valley"), 0.0005);
}

TEST(FullMovingSun, OnTheNaveShot) {
  REQUIRE_TRACER();
  const char* sponza = std::getenv("VSM_SPONZA");
  if (sponza == nullptr) GTEST_SKIP() << "set VSM_SPONZA to the path of Sponza.gltf";
  const auto build = [&](Scene& scene) {
    importModel(sponza, scene);
    scene.camera = {.eye = {-9, 1.7, -0.3}, .target = {5, 2.5, -0.3}};
    scene.sunDirection = glm::normalize(glm::dvec3(0.35, 1, 0.15));
  };
  EXPECT_LE(expectARoundToCostLittle(build, "nave"), 0.0005);
}

TEST(KnownRemedies, EachRedrawsWhenItShould) {
  const auto framesThatDraw = [](const std::string& strategy, double degrees) {
    Studio studio(movingSunChapter, buildMinimal,
                  {"sun.strategy=" + strategy, "sun.step_frames=4", "sun.step=0.01"}, {48, 27});
    studio.draw();
    int frames = 0;
    for (int frame = 0; frame < 9; ++frame)
      frames += drawLater(studio, degrees).at("pages_drawn") > 0 ? 1 : 0;
    return frames;
  };
  EXPECT_EQ(framesThatDraw("redraw", kDegreesPerFrame), 9);
  EXPECT_EQ(framesThatDraw("redraw", 0), 0);
  EXPECT_EQ(framesThatDraw("forced", 0), 9);
  EXPECT_EQ(framesThatDraw("frozen", kDegreesPerFrame), 0);
  for (const char* stepping : {"stepped", "adaptive", "combined"})
    EXPECT_EQ(framesThatDraw(stepping, kDegreesPerFrame), 2)
        << stepping << ": a step costs one redraw";
}

TEST(KnownRemedies, PagesAreCoarseWhileTheSunTurnsAndSharpTenFramesLater) {
  Studio studio(movingSunChapter, buildMinimal,
                {"sky.living=false", "sun.strategy=coarse", "clipmap.lod_bias=-2",
                 "marking.coarse_pages=false"});
  const auto sharp = static_cast<double>(studio.draw().at("pages_requested"));
  EXPECT_LT(static_cast<double>(drawLater(studio).at("pages_requested")), 0.6 * sharp);
  for (int frame = 0; frame < 9; ++frame) studio.draw();
  EXPECT_NEAR(static_cast<double>(studio.draw().at("pages_requested")), sharp, 2);
}

}  // namespace
}  // namespace vsm::test
