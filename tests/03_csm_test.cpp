#include "03_csm/cascades.hpp"
#include "03_csm/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/bench.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

TEST(Splits, FollowTheirFormulas) {
  using enum SplitSettings::Scheme;
  const auto expectEnds = [](SplitSettings::Scheme scheme, const std::vector<double>& expected) {
    const auto ends = splitDistances({.cascades = 3, .scheme = scheme, .lambda = 0.5f}, 108);
    for (std::size_t i = 0; i < 3; ++i) EXPECT_NEAR(ends.at(i), expected[i], 1e-9);
  };
  expectEnds(Uniform, {36, 72, 108});
  expectEnds(Logarithmic, {3, 18, 108});  // from 0.5 m, six times farther each
  expectEnds(Blended, {19.5, 45, 108});
  expectEnds(Ground, {6.75, 27, 108});
}

using CascadeTest = Bench;

TEST_F(CascadeTest, NeighboursBothHoldTheirBandAndOnlyASphereKeepsItsSize) {
  addSheet({-200, -200}, {200, 200}, 0);
  beginFrame();
  for (const auto shape : {FitSettings::Shape::Sphere, FitSettings::Shape::Box}) {
    Cascades cascades;
    ShadowMap map;
    std::vector<double> widths;
    for (const glm::dvec3 target : {glm::dvec3(9, 3, 0), {5, -2, 7}}) {
      frame.camera.target = target;
      cascades.update(frame, {.fit = {shape}}, {.size = 64}, map);
      widths.push_back(map.views()[1].halfWidth);
      for (std::size_t i = 0; i < 4; ++i) {
        const Slice& slice = cascades.slices()[i];
        EXPECT_TRUE(i == 0 || slice.nearMetres < cascades.slices()[i - 1].farMetres);
        for (const glm::dvec3& corner : slice.corners()) {
          const glm::dvec4 clip = map.views()[i].clipFromWorld() * glm::dvec4(corner, 1);
          EXPECT_TRUE(glm::abs(clip.x) < 1 && glm::abs(clip.y) < 1 && clip.z > 0 && clip.z < 1.001);
        }
      }
    }
    EXPECT_EQ(glm::abs(widths[0] - widths[1]) < 1e-9, shape == FitSettings::Shape::Sphere);
  }
}

TEST(Csm, EverySettingStillMatchesTheReference) {
  REQUIRE_TRACER();
  for (const char* setting :
       {"csm.cascades=1", "csm.cascades=8", "csm.splits=uniform", "csm.splits=aerial",
        "csm.fit=box", "csm.transition=dither", "csm.transition=none", "map.reversed_z=false",
        "filter.kind=rotated"}) {
    EXPECT_LT(Studio(csmChapter, buildSampler, {setting}).error().percent, 1.5) << setting;
  }
}

TEST(Csm, LayeredDrawingTradesDrawsForTriangles) {
  Studio single(csmChapter, buildSampler);
  Studio layered(csmChapter, buildSampler, {"csm.layered=true"});
  auto each = single.draw();
  auto once = layered.draw();
  EXPECT_TRUE(samePicture(single.visibility(), layered.visibility()));
  EXPECT_LT(once.at("draws"), each.at("draws"));
  EXPECT_GT(once.at("triangles_drawn"), each.at("triangles_drawn"));
  EXPECT_LT(each.at("cascade_0_casters"), each.at("cascade_3_casters"));
}

TEST(Csm, ACasterFarOutsideTheViewStillCasts) {
  const auto build = [](Scene& scene) {
    buildMinimal(scene);
    Model cloud;
    cloud[scene.addMaterial({})].ellipsoid(scene.sunDirection * 900.0, glm::vec3(60), 12);
    cloud.place(scene.world);
  };
  Studio studio(csmChapter, build);
  studio.shot.camera = {.eye = {0, 3, 2}, .target = {0, 0, 0}};
  studio.draw();
  EXPECT_EQ(meanOf(studio.visibility()), 0);
}

TEST(Csm, ShadowsFadeOutAtTheirDistance) {
  Studio studio(csmChapter, buildBleeding, {"csm.distance=1", "csm.far_fade=1", "csm.cascades=1"});
  for (const double height : {0.25, 0.75}) {
    studio.shot.camera = {.eye = {-0.3, height, 0.65}, .target = {-0.3, 0, 0.65}};
    studio.draw();
    EXPECT_NEAR(meanOf(studio.visibility()), height, 0.01);
  }
}

TEST(Csm, FarCascadesTakeTurnsAndAStillPictureStaysTheSame) {
  Studio slow(csmChapter, buildMinimal, {"csm.far_interval=2"});
  Studio usual(csmChapter, buildMinimal);
  for (int frame = 0; frame < 3; ++frame) {
    EXPECT_EQ(slow.draw().at("cascades_deferred"), frame == 0 ? 0U : 1U);
    usual.draw();
    EXPECT_TRUE(samePicture(slow.visibility(), usual.visibility()));
  }
}

}  // namespace
}  // namespace vsm::test
