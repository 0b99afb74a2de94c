#include "01_shadow_map/chapter.hpp"
#include "01_shadow_map/light_view.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/bench.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

std::vector<std::string> noBiasBut(std::vector<std::string> settings) {
  settings.insert(settings.begin(), {"sun.angle=0", "bias.constant=0", "bias.slope=0",
                                     "bias.normal=0", "bias.receiver_plane=false"});
  return settings;
}

void buildBareGround(Scene& scene) {
  Model model;
  addGround(scene, model, 8);
  model.place(scene.world);
  scene.camera = {.eye = {0, 3, 2}, .target = {0, 0, 0}};
}

double lightOnBareGround(const std::vector<std::string>& settings) {
  Studio studio(shadowMapChapter, buildBareGround, noBiasBut(settings));
  studio.draw();
  return meanOf(studio.visibility());
}

TEST(ClassicBias, WithoutAnyThereIsAcneAndEachAloneCuresIt) {
  EXPECT_LT(lightOnBareGround({}), 0.7);
  for (const char* reversed : {"map.reversed_z=true", "map.reversed_z=false"}) {
    for (const char* cure :
         {"bias.constant=0.03", "bias.slope=1.5", "bias.normal=1", "bias.back_faces=true"}) {
      EXPECT_EQ(lightOnBareGround({reversed, cure}), 1) << cure << ", " << reversed;
    }
    EXPECT_EQ(lightOnBareGround({reversed, "bias.receiver_plane=true", "bias.constant=0.0005"}), 1);
  }
}

TEST(ClassicBias, SixteenBitsNeedMoreOfIt) {
  const auto light = [](const char* bits) {
    return lightOnBareGround({bits, "bias.receiver_plane=true", "bias.constant=0.00006"});
  };
  EXPECT_LT(light("map.depth_bits=16"), 0.9);
  EXPECT_GT(light("map.depth_bits=24"), 0.999);
  EXPECT_GT(light("map.depth_bits=32"), 0.999);
}

TEST(ClassicBias, TooMuchLeaksLight) {
  REQUIRE_TRACER();
  Studio studio(shadowMapChapter, buildBias, {"sun.angle=0"}, {320, 180});
  const double usual = studio.error().percent;
  const double lightBefore = meanOf(studio.visibility());
  EXPECT_LT(usual, 1) << "this also checks the objects that do not cast or do not receive";
  studio.set("bias.constant=0.4");
  EXPECT_GT(studio.error().percent, 2 * usual);
  EXPECT_GT(meanOf(studio.visibility()), lightBefore);
}

TEST(ClassicBias, AMaterialCanScaleItOrCastWithItsBackFaces) {
  const auto light = [](CastingHints hints) {
    const auto build = [hints](Scene& scene) {
      Model model;
      model[scene.addMaterial({}, {.casting = hints})].box({-8, -1, -8}, {8, 0, 8});
      model.place(scene.world);
      scene.camera = {.eye = {0, 3, 2}, .target = {0, 0, 0}};
    };
    Studio studio(shadowMapChapter, build, noBiasBut({"bias.constant=0.001"}));
    studio.draw();
    return meanOf(studio.visibility());
  };
  EXPECT_LT(light({}), 0.9);
  EXPECT_EQ(light({.biasScale = 30}), 1);
  EXPECT_EQ(light({.backFacesOnly = true}), 1);
}

TEST(ClassicMap, EveryFormatAndDirectionOfDepthServesBothLights) {
  REQUIRE_TRACER();
  Studio studio(shadowMapChapter, buildSampler,
                {"sun.angle=0", "spot.width=0", "scene.animate=false"}, {240, 135});
  for (const char* light : {"light.type=sun", "light.type=spot"}) {
    for (const char* bits : {"map.depth_bits=16", "map.depth_bits=24", "map.depth_bits=32"}) {
      for (const char* reversed : {"map.reversed_z=true", "map.reversed_z=false"}) {
        for (const char* assignment : {light, bits, reversed}) studio.set(assignment);
        EXPECT_LT(studio.error().percent, 1) << light << ", " << bits << ", " << reversed;
      }
    }
  }
}

TEST(ClassicMap, OutsideTheMapIsLit) {
  Studio studio(shadowMapChapter, buildMinimal, {"map.max_width=1"});
  studio.shot.camera = {.eye = {-3, 1, 0.5}, .target = {-3, -20, 0.4}};  // in the box's shadow
  studio.draw();
  EXPECT_EQ(meanOf(studio.visibility()), 1);
  studio.set("map.max_width=80");
  studio.draw();
  EXPECT_LT(meanOf(studio.visibility()), 0.6);
}

TEST_F(Bench, NearAndFarJustHoldWhatTheLightSees) {
  addSheet({-1, -1}, {1, 1}, 0);
  addSheet({-1, -1}, {1, 1}, 3);
  addSheet({50, 50}, {51, 51}, 8);  // outside the cone
  beginFrame();
  frame.spot = SpotLight{.position = {0, 10, 0}};
  const LightView view = fitLightView(frame, {});
  EXPECT_NEAR(view.nearMetres, 6.95, 0.05);
  EXPECT_NEAR(view.farMetres, 10.05, 0.05);
}

void buildFloatingBox(Scene& scene) {
  buildBareGround(scene);
  Model model;
  model[scene.addMaterial({})].box({4, 4, -1}, {5, 5, 1});
  model.place(scene.world);
  scene.sunDirection = glm::normalize(glm::dvec3(1, 1, 0));
}

TEST(Planar, IsExactOnThePlaneForBothLights) {
  REQUIRE_TRACER();
  Studio studio(shadowMapChapter, buildFloatingBox,
                {"shadow.method=planar", "sun.angle=0", "spot.width=0", "spot.distance=20"});
  for (const char* light : {"light.type=sun", "light.type=spot"}) {
    studio.set(light);
    EXPECT_LT(studio.error().percent, 0.02) << light;
    EXPECT_LT(meanOf(studio.visibility()), 0.9);
  }
}

TEST(Planar, TheStencilStopsDoubleDarkening) {
  Studio studio(shadowMapChapter, buildFloatingBox, {"shadow.method=planar", "planar.opacity=0.5"});
  studio.draw();
  EXPECT_NEAR(std::ranges::min(studio.visibility()), 0.5, 0.01);
  studio.set("planar.stencil=false");
  studio.draw();
  EXPECT_NEAR(std::ranges::min(studio.visibility()), 0.25, 0.01);
}

TEST(Planar, ALightAtOrBelowTheHorizonProjectsNothing) {
  Studio studio(shadowMapChapter, buildFloatingBox, {"shadow.method=planar"});
  for (const double height : {0.0, -0.5}) {
    studio.shot.sun.direction = glm::normalize(glm::dvec3(1, height, 0));
    EXPECT_FALSE(studio.draw().contains("triangles_drawn")) << "the caster pass must not run";
  }
}

}  // namespace
}  // namespace vsm::test
