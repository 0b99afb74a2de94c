// Whole frames, against the reference and against each other.
#include <filesystem>

#include "03_csm/chapter.hpp"
#include "06_marking/chapter.hpp"
#include "07_allocation/chapter.hpp"
#include "08_caching/chapter.hpp"
#include "09_multi_draw/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/import/import.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/model.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

/// Walks forward at 1.5 m/s and returns the hit rate.
double walk(Studio& studio, int frames) {
  Camera& camera = studio.shot.camera;
  const glm::dvec3 step =
      glm::normalize((camera.target - camera.eye) * glm::dvec3(1, 0, 1)) * 1.5 / 60.0;
  studio.viewer->keepAllFigures();
  for (int frame = 0; frame < frames; ++frame) {
    studio.viewer->draw(studio.shot, 1.0 / 60);  // without waiting, so that frames overlap
    camera.eye += step;
    camera.target += step;
  }
  studio.viewer->finish();

  double drawn = 0;
  double requested = 0;
  for (const FrameFigures& frame : std::span(studio.viewer->figures().frames).subspan(1)) {
    drawn += static_cast<double>(frame.counts.at("pages_drawn"));
    requested += static_cast<double>(frame.counts.at("pages_requested"));
  }
  return 1 - drawn / requested;
}

void expectWalkIsCachedAndUnseen(const std::function<void(Scene&)>& build, glm::ivec2 size,
                                 int frames) {
  Studio cached(completeChapter, build, {}, size);
  Studio uncached(completeChapter, build, {"cache.enabled=false"}, size);
  EXPECT_GE(walk(cached, frames), 0.95);
  EXPECT_EQ(walk(uncached, frames), 0);
  EXPECT_TRUE(samePicture(cached.visibility(), uncached.visibility()));
}

class EveryChapter : public testing::TestWithParam<Chapter (*)()> {};
INSTANTIATE_TEST_SUITE_P(, EveryChapter, testing::ValuesIn(allChapters()),
                         [](const auto& test) { return test.param().name; });

TEST_P(EveryChapter, MatchesTheReference) {
  REQUIRE_TRACER();
  Studio studio(GetParam(), buildSampler, {"sun.angle=0"}, {320, 180});
  studio.draw();
  EXPECT_LT(studio.error().percent, 1.0);  // with no shadows at all it would be 12%
}

TEST_P(EveryChapter, HasViewsThatEachShowSomethingOfTheirOwn) {
  Studio studio(GetParam(), buildSampler, {"render.taa=false"}, {96, 54});
  studio.scene.world.lights().add({.position = {0.3, 2.2, 1.5}, .rangeMetres = 9});
  ASSERT_FALSE(studio.chapter.views.empty());
  std::vector<std::vector<glm::u8vec4>> seen;
  for (const DebugView& view : studio.viewer->views()) {
    if (needsReference(view.name) || view.name == "difference") continue;
    studio.viewer->selectView(view.name);
    EXPECT_NE(view.summary, "");
    studio.draw();
    const Image picture = studio.viewer->screenshot();
    for (const auto& other : seen) {
      double difference = 0;
      for (std::size_t i = 0; i < other.size(); ++i)
        difference += glm::distance(glm::vec4(other[i]), glm::vec4(picture.texels[i]));
      EXPECT_GT(difference / static_cast<double>(other.size()), 1) << view.name;
    }
    seen.push_back(picture.texels);
  }
}

TEST(Pictures, Chapters07To09ChangeTheCostAndNotThePicture) {
  Studio plain(markingChapter, buildSampler);
  walk(plain, 4);
  for (const auto chapter : {allocationChapter, cachingChapter, multiDrawChapter}) {
    Studio clever(chapter, buildSampler);
    walk(clever, 4);
    EXPECT_TRUE(samePicture(plain.visibility(), clever.visibility())) << clever.chapter.name;
  }
}

TEST(Pictures, AStillSceneDrawsNoPagesAfterTheFirstFrame) {
  for (const char* view : {"visibility", "shaded"}) {
    Studio studio(completeChapter, buildSampler, {"scene.animate=false"});
    studio.viewer->selectView(view);
    EXPECT_GT(studio.draw().at("pages_drawn"), 16U);
    for (int frame = 1; frame < 12; ++frame) EXPECT_EQ(studio.draw().at("pages_drawn"), 0U) << view;
  }
}

TEST(Pictures, AWalkIsCachedAndTheCacheCannotBeSeen) {
  expectWalkIsCachedAndUnseen(buildMinimal, {160, 90}, 20);
}

TEST(Pictures, BindlessAndFallbackAreTheSamePicture) {
  Studio bindless(completeChapter, buildSampler, {"gl.bindless=true"}, {320, 180});
  Studio fallback(completeChapter, buildSampler, {"gl.bindless=false"}, {320, 180});
  bindless.draw();
  fallback.draw();
  EXPECT_TRUE(samePicture(bindless.visibility(), fallback.visibility()));
}

TEST(ReferenceTest, GivesTheAnalyticPenumbraAndTransmittance) {
  REQUIRE_TRACER();
  // Looking down from under two roofs: an opaque one over x < 0, and a 40% one over z < -0.5.
  Scene scene;
  Model model;
  const MaterialId opaque = scene.addMaterial({});
  model[opaque].quad({-9, 0, 9}, {9, 0, 9}, {9, 0, -9}, {-9, 0, -9});
  model[opaque].quad({-9, 5, 9}, {0, 5, 9}, {0, 5, -9}, {-9, 5, -9});
  model[scene.addMaterial({}, {.mode = AlphaMode::Blended, .alpha = {.texels = {102}}})].quad(
      {-9, 1.1f, -0.5f}, {9, 1.1f, -0.5f}, {9, 1.1f, -9}, {-9, 1.1f, -9});
  model.place(scene.world);
  scene.world.commit();

  const Shot shot{
      {.eye = {0, 1, 0}, .target = {0, 0, 0}, .fovDegrees = 90}, {{0, 1, 0}, 10}, {20, 20}};
  const auto image = Reference().finish(scene.world, shot);
  for (int x = 0; x < 20; ++x) {
    // The part of a disc beyond a chord.
    const double chord = glm::clamp((x - 9.5) / 10 / (5 * glm::tan(glm::radians(5.0))), -1.0, 1.0);
    const double lit = 0.5 + (glm::asin(chord) + chord * glm::sqrt(1 - chord * chord)) / 3.14159265;
    EXPECT_NEAR(image->visibility[x], lit, 0.025) << x;
    EXPECT_NEAR(image->visibility[19 * 20 + x], 0.6 * lit, 0.025) << x;
  }
}

TEST(FullCourtyard, MatchesTheReference) {
  REQUIRE_TRACER();
  Studio studio(completeChapter, buildCourtyard, {}, {640, 360});
  EXPECT_LT(studio.error().percent, 3);
}

TEST(FullCourtyard, AWalkIsCachedAndTheCacheCannotBeSeen) {
  expectWalkIsCachedAndUnseen(buildCourtyard, {640, 360}, 40);
}

/// Khronos's Sponza, if VSM_SPONZA names its .gltf file.
class FullNave : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::getenv("VSM_SPONZA")) GTEST_SKIP() << "set VSM_SPONZA to the path of Sponza.gltf";
  }

  static void build(Scene& scene) {
    importModel(std::getenv("VSM_SPONZA"), scene);
    scene.camera = {.eye = {-9, 1.7, -0.3}, .target = {5, 2.5, -0.3}};
    scene.sunDirection = glm::normalize(glm::dvec3(0.35, 1, 0.15));
  }
};

TEST_F(FullNave, MatchesTheReference) {
  REQUIRE_TRACER();
  Studio studio(completeChapter, build, {}, {640, 360});
  const ShadowError soft = studio.error();
  EXPECT_LE(soft.percent, 1.0);
  EXPECT_LE(soft.penumbraPercent, 20);
  studio.set("sun.angle=0");
  EXPECT_LE(studio.error().percent, 1.8);
}

TEST_F(FullNave, IsNoWorseThanCascadesFittedToIt) {
  REQUIRE_TRACER();
  Studio studio(completeChapter, build, {}, {1920, 1080});
  studio.viewer->compareWith(csmChapter());
  const double error = studio.error().percent;
  EXPECT_LE(error, studio.viewer->otherFigures()->error.value().percent);
}

TEST_F(FullNave, AWalkIsCachedAndTheCacheCannotBeSeen) {
  expectWalkIsCachedAndUnseen(build, {640, 360}, 40);
}

}  // namespace
}  // namespace vsm::test
