// Each mechanism of chapter 11, in its own frame and in chapter 16's.
#include <fmt/format.h>

#include "11_open_world/chapter.hpp"
#include "11_open_world/clipmap_set.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/presets.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/coarser_meshes.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

class OpenWorldTest : public testing::TestWithParam<Chapter (*)()> {};

void buildLawn(Scene& scene) {
  Model model;
  addGround(scene, model, 30);
  model.place(scene.world);
  scene.camera = {.eye = {0, 5, 6}, .target = {0, 0, 0}};
}

/// A box that hovers over the middle of the lawn.
Instance hoveringBox(Scene& scene, std::uint32_t mask, float halfWidth = 1) {
  MeshBuilder box;
  box.box({-halfWidth, 1.5f, -halfWidth}, {halfWidth, 1.6f, halfWidth});
  return {scene.world.addMesh(box.mesh), MaterialId{0}, glm::dmat4(1), mask};
}

void buildSapling(Scene& scene) {
  buildLawn(scene);
  MeshBuilder tree;
  tree.ellipsoid({0, 1.5f, 0}, {0.6f, 0.5f, 0.6f}, 12);
  tree.mesh.sway = 0.45f;
  scene.world.add({scene.world.addMesh(tree.mesh), scene.addMaterial({}, {.plant = Plant::Grass})});
}

double lightIn(Studio& studio) {
  studio.draw();
  return meanOf(studio.visibility());
}

TEST_P(OpenWorldTest, WindRedrawsOnlyDynamicCastersAndOnlyNearby) {
  for (const char* path : {"raster.path=auto", "raster.path=compute"}) {
    Studio cached(GetParam(), buildSapling);
    Studio uncached(GetParam(), buildSapling, {"cache.enabled=false"});
    if (cached.chapter.settings.find("raster.path")) cached.set(path), uncached.set(path);
    cached.draw(), uncached.draw();
    const Visibility first = cached.visibility();
    for (int frame = 0; frame < 4; ++frame) {
      for (Studio* studio : {&cached, &uncached}) studio->viewer->draw(studio->shot, 0.2);
      EXPECT_TRUE(samePicture(cached.visibility(), uncached.visibility()));
    }
    EXPECT_GT(differingShare(first, cached.visibility()), 0.002);
    auto counts = cached.draw();
    EXPECT_GT(counts.at("pages_drawn"), 0U);
    EXPECT_EQ(counts.at("pages_drawn_static"), 0U);

    cached.set("wind.grass_distance=0.1");
    cached.set("wind.tree_distance=0.1");
    cached.draw();
    EXPECT_EQ(cached.draw().at("pages_drawn"), 0U);
  }
}

TEST_P(OpenWorldTest, LevelsLeaveOutOnlyWhatAsksToBe) {
  Studio studio(GetParam(), buildLawn);
  const double bare = lightIn(studio);
  const auto casts = [&](std::uint32_t mask, const char* setting) {
    Instance box = hoveringBox(studio.scene, 0);
    const InstanceId id = studio.scene.world.add(box);
    studio.set(setting);
    const double without = lightIn(studio);
    box.casterMask = mask;
    studio.scene.world.replace(id, box);
    const double with = lightIn(studio);
    studio.scene.world.remove(id);
    return with < without - 0.005;
  };
  EXPECT_TRUE(casts(castsAtSize(0.5f), "lod.min_texels=2"));
  EXPECT_FALSE(casts(castsAtSize(0.5f), "lod.min_texels=64"));
  EXPECT_TRUE(casts(kCastsNearby, "movers.distance=20"));
  EXPECT_FALSE(casts(kCastsNearby, "movers.distance=1"));
  EXPECT_TRUE(casts(kCastsEverywhere, "movers.distance=1"));
  EXPECT_EQ(lightIn(studio), bare);
}

TEST_P(OpenWorldTest, ASwapMayWaitAndANewCasterMayNot) {
  Studio studio(GetParam(), buildLawn, {"budget.pages=1", "clipmap.lod_bias=-2"});
  Studio prompt(GetParam(), buildLawn, {"budget.pages=0", "clipmap.lod_bias=-2"});
  const auto addTo = [](Studio& to, float halfWidth, bool swap) {
    const InstanceId id = to.scene.world.add(hoveringBox(to.scene, kCastsEverywhere, halfWidth));
    if (swap) to.scene.world.noteSwap(id);
    return to.draw();
  };
  studio.draw(), prompt.draw();
  EXPECT_EQ(addTo(studio, 1, false).at("pages_deferred"), 0U);
  addTo(prompt, 1, false);
  EXPECT_TRUE(samePicture(studio.visibility(), prompt.visibility()));

  std::uint64_t waiting = addTo(studio, 2, true).at("pages_deferred");
  EXPECT_EQ(addTo(prompt, 2, true).at("pages_deferred"), 0U);
  EXPECT_GT(waiting, 3U);
  EXPECT_FALSE(samePicture(studio.visibility(), prompt.visibility()));
  for (; waiting > 0; --waiting) {
    auto counts = studio.draw();
    prompt.draw();
    EXPECT_EQ(counts.at("pages_drawn"), 1U);
    ASSERT_EQ(counts.at("pages_deferred"), waiting - 1);
  }
  EXPECT_TRUE(samePicture(studio.visibility(), prompt.visibility()));
}

TEST_P(OpenWorldTest, AnOrthographicCameraMatchesTheReference) {
  REQUIRE_TRACER();
  Studio studio(GetParam(), buildSampler, {"camera.ortho=8"}, {320, 180});
  const ShadowError error = studio.error();
  EXPECT_LT(error.percent, 1.0);
  EXPECT_GT(error.penumbraPixels, 50U);
  if (!studio.chapter.hasLocalLights()) return;

  studio.scene.world.lights().add({.position = {0.3, 3.5, 1.5}, .rangeMetres = 9});
  studio.set("lights.shown=0");
  EXPECT_LT(studio.error().percent, 2.0);
}

TEST_P(OpenWorldTest, WaterAsksForItsOwnPages) {
  // There is no bed, so nothing opaque asks for the pages that the water reads.
  const auto build = [](Scene& scene) {
    buildLawn(scene);
    scene.world.remove(InstanceId{0});
    Model water;
    water[scene.addMaterial({}, {.seeThrough = true})].box({-9, -0.1f, -9}, {9, 0, 9});
    const InstanceId id = water.place(scene.world).front();
    Instance surface = scene.world.instance(id).value();
    surface.casterMask = 0;
    scene.world.replace(id, surface);
    Instance box = hoveringBox(scene, kCastsEverywhere);
    box.worldFromObject[3] = {20.0 * scene.sunDirection, 1};  // out of view, with the same shadow
    scene.world.add(box);
  };
  Studio studio(GetParam(), build,
                {"render.taa=false", "marking.coarse_pages=false", "sun.angle=0"});
  studio.viewer->selectView("shaded");
  const auto greenInShadow = [&] {
    studio.draw();
    const glm::dvec3 point = glm::dvec3(0, 1.5, 0) -
                             studio.shot.sun.direction * (1.5 / studio.shot.sun.direction.y) -
                             glm::dvec3(0.6, 0, -0.6);
    const glm::vec4 clip = studio.shot.camera.clipFromWorld(studio.shot.size) *
                           glm::vec4(point - studio.shot.camera.eye, 1);
    const glm::ivec2 pixel((0.5f + glm::vec2(clip.x, -clip.y) / (2 * clip.w)) *
                           glm::vec2(studio.shot.size));
    return int{studio.viewer->screenshot().texels.at(pixel.y * studio.shot.size.x + pixel.x).g};
  };
  const int marked = greenInShadow();
  studio.set("marking.glass=false");
  EXPECT_LT(marked + 30, greenInShadow());
}

TEST_P(OpenWorldTest, FurtherClipmapsLeaveTheFirstOnesCacheAlone) {
  Studio studio(GetParam(), buildMinimal, {"pool.pages=64", "camera.second_view=true"});
  Studio alone(GetParam(), buildMinimal, {"pool.pages=64"});
  for (int frame = 0; frame < 2; ++frame) studio.draw(), alone.draw();
  auto counts = studio.draw();
  EXPECT_GT(counts.at("pages_requested"), alone.draw().at("pages_requested"));
  EXPECT_EQ(counts.at("pages_drawn"), 0U);
  EXPECT_TRUE(samePicture(studio.visibility(), alone.visibility()));

  // What the camera carries casts the same shadow from a clipmap of its own.
  Studio carrying(GetParam(), buildLawn, {"first_person.clipmap=false"});
  const double bare = lightIn(carrying);
  carrying.scene.world.add(hoveringBox(carrying.scene, kFirstPerson));
  carrying.draw();
  const Visibility together = carrying.visibility();
  carrying.set("first_person.clipmap=true");
  EXPECT_LT(lightIn(carrying), bare - 0.005);
  EXPECT_LT(meanDifference(carrying.visibility(), together), 0.004);
}

TEST_P(OpenWorldTest, BlurAndLowPresetsCostLess) {
  Studio studio(GetParam(), buildLawn, {"clipmap.lod_bias=-2", "marking.coarse_pages=false"},
                {320, 180});
  studio.shot.camera.target = glm::mix(studio.shot.camera.eye, studio.shot.camera.target, 0.1);
  const std::uint64_t sharp = studio.draw().at("pages_requested");
  studio.set("camera.defocus=4");
  EXPECT_LT(studio.draw().at("pages_requested"), sharp * 2 / 3);

  // Both layers of the pool, and a quarter as much again for all else.
  for (const auto& [preset, mebibytes] : {std::pair{"low", 64}, {"medium", 256}}) {
    Studio fresh(GetParam(), buildLawn);
    applyPreset(fresh.chapter.settings, preset);
    fresh.draw();
    EXPECT_NEAR(static_cast<double>(fresh.viewer->figures().shadowBytes) / (1 << 20),
                1.15 * mebibytes, 0.15 * mebibytes)
        << preset;
  }
}

INSTANTIATE_TEST_SUITE_P(Chapter16, OpenWorldTest, testing::Values(completeChapter));
INSTANTIATE_TEST_SUITE_P(FullChapter11, OpenWorldTest, testing::Values(openWorldChapter));

TEST(OpenWorldLod, CoarseLevelsDrawCoarserMeshesAndNoAcne) {
  const auto build = [](Scene& scene) {
    buildLawn(scene);
    MeshBuilder sphere;
    sphere.ellipsoid({0, 1, 0}, glm::vec3(1), 160);
    scene.world.add({addWithCoarserMeshes(scene.world, sphere.mesh)});
  };
  Studio studio(openWorldChapter, build, {"lod.error=0"});
  const std::uint64_t all = studio.draw().at("triangles_drawn");
  const Visibility exact = studio.visibility();
  studio.set("lod.error=0.25");
  EXPECT_LT(studio.draw().at("triangles_drawn"), all / 4);
  EXPECT_LT(meanDifference(studio.visibility(), exact), 0.001);
}

TEST(DeferredPages, AreReportedByEveryChapterFrom11On) {
  const std::vector<Chapter (*)()> chapters = allChapters();
  for (Chapter (*describe)() : std::span(chapters).subspan(10)) {
    Studio studio(describe, buildLawn, {}, {48, 27});
    const auto counts = studio.draw();
    EXPECT_TRUE(counts.contains("pages_deferred") && counts.at("pages_deferred") == 0)
        << studio.chapter.name << " must report pages_deferred as 0";
  }
}

TEST(TimeBudget, RaisesTheBiasOnlyWhereTheClockMayCount) {
  EXPECT_GT(DynamicResolutionController::computeNextBias(1, 1.1), 1);
  EXPECT_EQ(DynamicResolutionController::computeNextBias(1, 0.9), 1);
  EXPECT_LT(DynamicResolutionController::computeNextBias(1, 0.5), 1);

  // No frame takes a nanosecond.
  Studio studio(openWorldChapter, buildLawn, {"budget.ms=0.000001"});
  EXPECT_FALSE(studio.draw().contains("time_bias_percent"));
  studio.viewerSettings.repeatable = false;
  for (int frame = 0; frame < 6; ++frame) studio.draw();
  EXPECT_GT(studio.draw().at("time_bias_percent"), 0U);
}

}  // namespace
}  // namespace vsm::test
