// Whole frames with spot and point lights.
#include <fmt/format.h>

#include "14_local_lights/chapter.hpp"
#include "14_local_lights/many_light_shadows.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/model.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

constexpr LocalLight kLamp{.position = {0.3, 2.2, 1.5}, .rangeMetres = 9, .radiusMetres = 0.08f};
constexpr LocalLight kSpot{.position = {3, 3.5, 4},
                           .direction = {-0.5f, -1, -0.7f},
                           .coneDegrees = 80,
                           .rangeMetres = 10,
                           .radiusMetres = 0.08f};

auto samplerWith(const std::vector<LocalLight>& lights) {
  return [lights](Scene& scene) {
    buildSampler(scene);
    for (const LocalLight& light : lights) scene.world.lights().add(light);
  };
}

/// A grid of small lights, which are all distant in a small picture.
std::vector<LocalLight> candles(int count, float rangeMetres = 2) {
  std::vector<LocalLight> lights;
  lights.reserve(count);
  for (int i = 0; i < count; ++i)
    lights.push_back({.position = glm::dvec3(-2, 1.5, 2) + 0.1 * glm::dvec3(i % 5, 0, i / 5),
                      .rangeMetres = rangeMetres});
  return lights;
}

double errorOf(Studio& studio, int slot) {
  studio.set(fmt::format("lights.shown={}", slot));
  const ShadowError error = studio.error();
  EXPECT_GT(error.pixels, 200U);
  return error.percent;
}

std::vector<std::uint32_t> pagesDrawn(const Studio& studio) {
  std::vector<std::uint32_t> pages;
  for (const LightFigures& light : studio.viewer->figures().lights)
    pages.push_back(light.pagesDrawn);
  return pages;
}

TEST(LocalLights, VirtualAndCubeMapsMatchTheReference) {
  REQUIRE_TRACER();
  Studio studio(localLightsChapter, samplerWith({kLamp, kSpot}), {}, {320, 180});
  for (const auto& [method, limit] : {std::pair("virtual", 2), {"cube", 4}}) {
    studio.set(fmt::format("lights.method={}", method));
    for (const int slot : {0, 1}) EXPECT_LT(errorOf(studio, slot), limit) << method << slot;
  }
}

TEST(LocalLights, ParaboloidsAreRightForSmallTrianglesAndBendLargeOnes) {
  REQUIRE_TRACER();
  const auto errorWith = [](bool sphere) {
    const auto build = [sphere](Scene& scene) {
      Model model;
      MeshBuilder& mesh = model[scene.addMaterial({})];
      mesh.quad({-9, 0, 9}, {9, 0, 9}, {9, 0, -9}, {-9, 0, -9});
      if (sphere) mesh.ellipsoid({0.5f, 1, 0}, glm::vec3(0.5f), 48);
      if (!sphere) mesh.quad({-3, 1, -0.5f}, {3, 1, -0.5f}, {3, 1, -1}, {-3, 1, -1});
      model.place(scene.world);
      scene.world.lights().add({.position = {0, 2, 0}, .shadow = LightShadow::Hard});
      scene.camera = {.eye = {0, 4, 3}, .target = {0, 0, 0}};
    };
    Studio studio(localLightsChapter, build, {"lights.method=paraboloid"});
    return errorOf(studio, 0);
  };
  EXPECT_LT(errorWith(true), 1);
  EXPECT_GT(errorWith(false), 5);
}

TEST(LocalLights, EachLightIsSoftHardOrUnshadowed) {
  REQUIRE_TRACER();
  Studio studio(localLightsChapter, samplerWith({kLamp}), {"scene.animate=false"}, {320, 180});
  std::map<LightShadow, double> grey;
  std::map<LightShadow, double> mean;
  for (const LightShadow shadow : {LightShadow::Soft, LightShadow::Hard, LightShadow::None}) {
    LocalLight light = kLamp;
    light.shadow = shadow;
    studio.viewer->lights().replace(studio.viewer->lights().idAt(0), light);
    EXPECT_LT(errorOf(studio, 0), 2);
    for (const float lit : studio.visibility()) grey[shadow] += lit > 0 && lit < 1 ? 1 : 0;
    mean[shadow] = meanOf(studio.visibility());
  }
  EXPECT_GT(grey[LightShadow::Soft], 4 * grey[LightShadow::Hard]);
  EXPECT_GT(mean[LightShadow::None], mean[LightShadow::Hard] + 0.02);
  EXPECT_EQ(studio.draw().at("light_pages_requested"), 0U);
}

// The light hangs 2 m up, so its lowest face ends at x = 2. So does the shadow of the roof, which
// puts the whole penumbra on the seam.
TEST(LocalLights, APenumbraOnACubesEdgeHasNoSeam) {
  REQUIRE_TRACER();
  const auto build = [](Scene& scene) {
    Model model;
    const MaterialId solid = scene.addMaterial({});
    model[solid].quad({-9, 0, 9}, {9, 0, 9}, {9, 0, -9}, {-9, 0, -9});
    model[solid].quad({-3, 1, 3}, {1, 1, 3}, {1, 1, -3}, {-3, 1, -3});
    model.place(scene.world);
    scene.world.lights().add({.position = {0, 2, 0}, .rangeMetres = 6, .radiusMetres = 0.1f});
    scene.camera = {.eye = {2, 0.5, 0.01}, .target = {2, 0, 0}};
  };
  Studio studio(localLightsChapter, build, {}, {96, 96});
  EXPECT_LT(errorOf(studio, 0), 5);

  const Visibility lit = studio.visibility();
  std::vector<double> columns(96);
  for (std::size_t i = 0; i < lit.size(); ++i) columns[i % 96] += lit[i] / 96;
  EXPECT_NEAR(columns[47] + columns[48], 1, 0.1);
  for (int x = 1; x < 96; ++x) EXPECT_NEAR(columns[x], columns[x - 1] + 0.015, 0.04) << x;
}

TEST(LocalLights, OnlyTheLightThatMovesOrIsNewIsRedrawn) {
  Studio studio(localLightsChapter, samplerWith({kLamp, kSpot, candles(1)[0]}),
                {"scene.animate=false"}, {240, 135});
  Lights& lights = studio.viewer->lights();
  auto first = studio.draw();
  EXPECT_GT(first.at("light_pages_drawn"), 6U);
  EXPECT_EQ(first.at("pages_drawn_static"), first.at("pages_new"));
  EXPECT_STREQ(studio.viewer->figures().lights[0].state, "paged");
  EXPECT_STREQ(studio.viewer->figures().lights[2].state, "distant");
  EXPECT_EQ(studio.draw().at("pages_drawn"), 0U);

  lights.remove(lights.idAt(0));
  EXPECT_EQ(studio.draw().at("pages_drawn"), 0U);
  lights.add(kLamp);
  studio.draw();
  EXPECT_GT(pagesDrawn(studio)[0], 0U);
  EXPECT_EQ(pagesDrawn(studio)[1] + pagesDrawn(studio)[2], 0U);

  LocalLight changed = kSpot;
  changed.intensity *= 2;
  lights.replace(lights.idAt(1), changed);
  EXPECT_EQ(studio.draw().at("pages_drawn"), 0U);
  changed.position.x += 0.1;
  lights.replace(lights.idAt(1), changed);
  const std::uint64_t drawn = studio.draw().at("pages_drawn");
  EXPECT_GT(drawn, 0U);
  EXPECT_EQ(pagesDrawn(studio), (std::vector<std::uint32_t>{0, std::uint32_t(drawn), 0}));
}

TEST(LocalLights, PagesAndTilesAreKeptForTenFramesOutOfView) {
  Studio studio(localLightsChapter, samplerWith({kLamp, candles(1)[0]}), {"scene.animate=false"},
                {320, 180});
  const Camera home = studio.shot.camera;
  studio.draw();
  for (const int frames : {10, 11}) {
    studio.shot.camera = {.eye = {0, 50, 0}, .target = {0, 60, 1}};
    for (int frame = 0; frame < frames; ++frame) studio.draw();
    studio.shot.camera = home;
    studio.draw();
    for (const std::uint32_t pages : pagesDrawn(studio)) EXPECT_EQ(pages > 0, frames > 10);
  }
}

TEST(LocalLights, DistantLightsTakeTurnsUnderTheBudget) {
  Studio studio(localLightsChapter, samplerWith(candles(6)), {"lights.distant_budget=2"});
  EXPECT_EQ(studio.draw().at("pages_deferred"), 0U);
  std::vector<int> turns(6);
  for (int frame = 0; frame < 6; ++frame) {
    EXPECT_EQ(studio.draw().at("pages_deferred"), 4U * 6);
    for (int light = 0; light < 6; ++light) turns[light] += pagesDrawn(studio)[light] > 0 ? 1 : 0;
  }
  EXPECT_EQ(turns, std::vector(6, 2));
}

TEST(LocalLights, TheTwentiethLightOnAPixelIsAsRightAsTheFirst) {
  std::vector lights(20, kLamp);
  for (LocalLight& light : lights) light.shadow = LightShadow::Hard;
  Studio studio(localLightsChapter, samplerWith(lights), {"scene.animate=false", "lights.shown=0"});
  EXPECT_GT(studio.draw().at("pixels_crowded"), 1000U);
  const Visibility first = studio.visibility();
  for (const char* shown : {"lights.shown=15", "lights.shown=16", "lights.shown=19"}) {
    studio.set(shown);
    studio.draw();
    EXPECT_EQ(studio.visibility(), first) << shown;
  }
}

TEST(LocalLights, AFullPoolOnlyBlurs) {
  REQUIRE_TRACER();
  Studio studio(localLightsChapter, samplerWith({kLamp, kSpot}),
                {"pool.pages=32", "lights.lod_bias=-2"}, {320, 180});
  auto counts = studio.draw();
  EXPECT_GT(counts.at("pages_requested"), 64U);
  EXPECT_GT(counts.at("light_fit_steps"), 0U);
  for (const int slot : {-1, 0, 1}) EXPECT_LT(errorOf(studio, slot), 4) << slot;
}

TEST(LocalLights, SamplingAsksForFewerPagesAndLosesNoShadow) {
  REQUIRE_TRACER();
  Studio studio(localLightsChapter, samplerWith(candles(10, 9)), {"lights.lod_bias=-1"},
                {320, 180});
  const std::uint64_t all = studio.draw().at("light_pages_requested");
  studio.set("lights.sampled=1");
  EXPECT_LT(studio.draw().at("light_pages_requested"), all * 3 / 4);
  EXPECT_LT(errorOf(studio, 3), 4);
}

TEST(LocalLights, Chapter16DrawsChapter14sPictureWithEitherRasteriser) {
  // Rasterisers may differ over an edge that runs exactly through a row of texel centres, which
  // round numbers invite.
  LocalLight lamp = kLamp;
  lamp.position += glm::dvec3(0.0371, -0.0137, 0.0213);
  const auto build = samplerWith({lamp, kSpot});
  const std::vector<std::string> still{"scene.animate=false"};
  for (const char* path : {"raster.path=hardware", "raster.path=compute"}) {
    Studio plain(localLightsChapter, build, still, {320, 180});
    Studio complete(completeChapter, build, {still[0], path}, {320, 180});
    for (const char* shown : {"lights.shown=0", "lights.shown=1"}) {
      for (Studio* studio : {&plain, &complete}) {
        studio->set(shown);
        studio->draw();
      }
      EXPECT_TRUE(samePicture(plain.visibility(), complete.visibility())) << path << shown;
    }
  }
}

TEST(LocalLights, TheInspectorFollowsTheShownLight) {
  Studio studio(localLightsChapter, samplerWith({kSpot, kLamp}), {"lights.shown=1"}, {320, 180});
  studio.draw();
  const Visibility lit = studio.visibility();
  const auto grey = std::ranges::find_if(lit, [](float v) { return v > 0.3f && v < 0.7f; });
  const auto pixel = grey - lit.begin();
  studio.viewer->inspect((glm::dvec2(pixel % 320, pixel / 320) + 0.5) / glm::dvec2(320, 180));
  const PixelReport report = studio.viewer->inspection();
  EXPECT_NE(toText(report).find("1, at "), std::string::npos) << toText(report);
  EXPECT_NE(toText(report).find("physical page"), std::string::npos);
  EXPECT_FALSE(report.rays.empty());
}

TEST(LocalLights, FrozenShadowsAreTheSamePicture) {
  LocalLight hard = kLamp;
  hard.shadow = LightShadow::Hard;
  Studio studio(localLightsChapter, samplerWith({hard}), {"lights.shown=0"});
  studio.draw();
  const Visibility live = studio.visibility();
  studio.set("debug.freeze=true");
  studio.draw();
  EXPECT_TRUE(samePicture(live, studio.visibility()));
}

TEST(LocalLights, CastersThatDoNotFitTheListsAreCountedAndDrawnInTheNextFrame) {
  Studio studio(localLightsChapter, samplerWith({kLamp, candles(1)[0]}), {"scene.animate=false"},
                {320, 180});
  studio.draw();
  gl::Profiler profiler;
  Frame frame(studio.scene.world, profiler);
  GBuffer gbuffer;
  gbuffer.resize(studio.shot.size);
  gl::Texture visibility;
  fitVisibility(visibility, studio.shot.size);
  ManyLightShadows shadows;
  ManyLightShadows::Settings settings;
  settings.pool.pages = 256;
  const auto draw = [&](std::uint32_t commands) {
    shadows.lightDrawLists().limitCommands(commands);
    studio.scene.world.commit();
    frame.begin({.camera = studio.shot.camera,
                 .size = studio.shot.size,
                 .depth = gbuffer.depth().id(),
                 .normals = gbuffer.normals().id()});
    gbuffer.draw(frame, studio.scene);
    shadows.render(frame, settings, visibility);
    profiler.endFrame();
    return profiler.takeAllReports().back().counts;
  };

  auto cramped = draw(4);
  EXPECT_GT(cramped.at("pages_deferred"), 0U);
  auto roomy = draw(LightDrawLists::kCommandCapacity);
  EXPECT_EQ(roomy.at("pages_deferred"), 0U);
  EXPECT_EQ(roomy.at("light_pages_drawn"), cramped.at("light_pages_drawn"));
  EXPECT_EQ(draw(LightDrawLists::kCommandCapacity).at("light_pages_drawn"), 0U);
}

TEST(FullNightMarket, HasLessThanHalfTheErrorOfCubeMapsInTheSameMemory) {
  REQUIRE_TRACER();
  const auto meanError = [](const char* method) {
    Studio studio(localLightsChapter, buildNightMarket,
                  {"pool.pages=2048", "lights.score_all=true", method}, {320, 180});
    studio.draw();
    EXPECT_EQ(studio.viewer->figures().lights.size(), 256U);
    double sum = 0;
    double pixels = 0;
    for (const LightFigures& light : studio.viewer->figures().lights) {
      const ShadowError error = light.error.value();
      sum += error.percent * static_cast<double>(error.pixels);
      pixels += static_cast<double>(error.pixels);
    }
    return sum / pixels;
  };
  const double error = meanError("lights.method=virtual");
  EXPECT_LT(error, 2);
  EXPECT_LT(error, meanError("lights.method=cube") / 2);
}

}  // namespace
}  // namespace vsm::test
