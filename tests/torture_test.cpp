// The faults that virtual shadow maps are known for, each on a scene that a learner can open.
#include <fmt/format.h>

#include "10_smrt/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/torture_scenes.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

class Torture : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_TRACER(); }

  Studio& open(void (*build)(Scene&), const std::vector<std::string>& settings = {},
               glm::ivec2 size = {320, 180}) {
    return studio.emplace(completeChapter, build, settings, size);
  }

  /// Draws a frame, and prints and returns its error.
  double score(const std::string& what) {
    const ShadowError error = studio->error();
    fmt::print("{}: error {:.3f}%, in penumbra {:.1f}%\n", what, error.percent,
               error.penumbraPercent);
    return error.percent;
  }

  ReferenceImage truth() {
    return *Reference().finish(studio->scene.world, studio->viewerSettings.lit(studio->shot, {}));
  }

  std::optional<Studio> studio;
};

TEST_F(Torture, ASealedRoomStaysDark) {
  open(buildSealedRoom, {}, {640, 360});
  for (const glm::dvec3 sun :
       {glm::dvec3(0.6, 0.7, 0.35), {-0.6, 0.7, -0.35}, {1, 0.1, -0.4}, {0, 1, 0}, {0, 0.6, -1}}) {
    studio->shot.sun.direction = glm::normalize(sun);
    EXPECT_LT(score("sealed room"), 0.05);
  }
}

TEST_F(Torture, SheetsAndMirroredInstancesCast) {
  open(buildSheets);
  EXPECT_LT(score("sheets"), 0.3);
}

TEST_F(Torture, ARidge3KmBehindTheCameraShadesItsFeet) {
  open(buildRidge);
  EXPECT_LT(score("ridge"), 1.5);
  EXPECT_EQ(studio->visibility()[160], 0);
}

TEST_F(Torture, TheSunOverheadLowAndSetAndALongLens) {
  open(buildSampler, {"scene.animate=false"});
  studio->shot.sun.direction = {0, 1, 0};
  EXPECT_LT(score("overhead"), 0.5);
  studio->shot.camera.fovDegrees = 5;
  studio->shot.camera.target = {-0.5, 0, -1.2};
  EXPECT_LT(score("5 degree lens"), 1);

  // At 3 degrees the ground is not scored, so it is compared here.
  studio->shot.camera = studio->scene.camera;
  studio->shot.sun.direction = glm::normalize(glm::dvec3(1, glm::tan(glm::radians(3.0)), 0));
  EXPECT_LT(score("3 degrees up"), 1.5);
  EXPECT_NEAR(meanOf(studio->visibility()), meanOf(truth().visibility), 0.005);

  studio->shot.sun.direction.y *= -1;
  EXPECT_LT(score("below the horizon"), 1.5);
  EXPECT_EQ(studio->visibility()[160], 0);
}

TEST_F(Torture, ALongLensSeesPastTheEndOfItsPixelsLevel) {
  // That takes small pixels, and so a tall picture.
  open(buildSampler, {"scene.animate=false"}, {160, 2160});
  studio->shot.sun.direction = glm::normalize(glm::dvec3(0.1, 1, 0));
  studio->shot.camera.fovDegrees = 5;
  studio->shot.camera.target = {-0.5, 0, -1.2};
  EXPECT_LT(score("5 degree lens, 2160 rows"), 1);
}

TEST_F(Torture, WiresThinnerThanAPixelTakeTheirShareOfLightAlso50KmOut) {
  open(buildWires);
  const double atOrigin = score("wires");
  EXPECT_LT(atOrigin, 4);
  EXPECT_NEAR(meanOf(studio->visibility()), meanOf(truth().visibility), 0.006);
  open(buildFarAway);
  EXPECT_NEAR(score("wires, 50 km out"), atOrigin, 0.05 * atOrigin);
}

TEST_F(Torture, ACoarseSphereHasNoFacetedTerminator) {
  open(buildTerminator, {"render.taa=false", "render.occlusion=0"});
  EXPECT_LT(score("terminator"), 0.3);
  studio->viewer->selectView("shaded");
  studio->draw();

  // Across the sphere's face, from day to night, no pixel is much darker than the one beside it.
  const Image picture = studio->viewer->screenshot();
  int steepest = 0;
  for (int y = 60; y < 115; ++y) {
    for (int x = 130; x < 190; ++x)
      steepest = std::max(
          steepest, std::abs(picture.texels[y * 320 + x].r - picture.texels[y * 320 + x + 1].r));
  }
  EXPECT_LT(steepest, 16);
}

TEST_F(Torture, OverlappingOccludersDoNotLeak) {
  for (const char* sun : {"sun.angle=0.5357", "sun.angle=5"}) {
    open(buildOverlap, {sun});
    EXPECT_LT(score(std::string("overlap, ") + sun), 1.2);
    const ReferenceImage reference = truth();
    const Visibility visibility = studio->visibility();
    Visibility inUmbra;
    for (std::size_t i = 0; i < visibility.size(); ++i) {
      if (reference.scored[i] != 0 && reference.visibility[i] == 0)
        inUmbra.push_back(visibility[i]);
    }
    EXPECT_LT(meanOf(inUmbra), 0.001) << sun;
  }
}

TEST_F(Torture, AWideSunLeavesNoSeamsAndNoNoiseAtTheEdgesOfTheScreen) {
  // The roof's penumbra runs from the camera's feet through several levels and dozens of pages.
  const auto build = [](Scene& scene) {
    Model model;
    addGround(scene, model, 60);
    model[MaterialId{0}].box({-60, 12, -60}, {0, 12.1f, 60});
    model.place(scene.world);
    scene.camera = {.eye = {0, 0.6, 0}, .target = {0, 0, -1.15}};
    scene.sunDirection = glm::normalize(glm::dvec3(0, 1, 0.3));
  };
  studio.emplace(smrtChapter, build,
                 std::vector<std::string>{"sun.angle=5", "marking.margin=0",
                                          "marking.coarse_pages=false", "break.parents=true"},
                 glm::ivec2(320, 180));
  EXPECT_GT(score("wide sun, only the pixels' own pages"), 2);
  open(build, {"sun.angle=5"});
  EXPECT_LT(score("wide sun"), 2);

  // A seam, or a noisy edge, would make some row or column of the penumbra much worse than the
  // rest.
  const ReferenceImage reference = truth();
  const Visibility visibility = studio->visibility();
  std::vector<glm::dvec2> lines(320 + 180, glm::dvec2(0));
  for (std::size_t i = 0; i < visibility.size(); ++i) {
    if (reference.visibility[i] < 0.02f || reference.visibility[i] > 0.98f) continue;
    for (const std::size_t line : {i % 320, 320 + i / 320})
      lines[line] += glm::dvec2(std::abs(visibility[i] - reference.visibility[i]), 1);
  }
  ASSERT_GT(lines[320].y, 100);
  for (std::size_t line = 0; line < lines.size(); ++line) {
    EXPECT_TRUE(lines[line].y < 30 || lines[line].x / lines[line].y < 0.045)
        << line << ": " << lines[line].x / lines[line].y;
  }
}

TEST_F(Torture, BlendedMaterialsCastByTheirAlpha) {
  open(buildGlass, {}, {640, 360});
  EXPECT_LT(score("glass"), 4);
  const ReferenceImage reference = truth();
  const Visibility visibility = studio->visibility();
  for (const float share : {0.25f, 0.5f, 0.75f}) {
    Visibility behindPane;
    for (std::size_t i = 0; i < visibility.size(); ++i) {
      if (std::abs(reference.visibility[i] - share) < 0.004f) behindPane.push_back(visibility[i]);
    }
    ASSERT_GT(behindPane.size(), 1000U);
    EXPECT_NEAR(meanOf(behindPane), share, 0.03);
  }
}

TEST_F(Torture, OverflowOnlyBlurs) {
  // Deep in a shadow it stays dark and far from one it stays light, in every frame of a walk.
  const auto build = [](Scene& scene) {
    Model model;
    addGround(scene, model, 8);
    model[MaterialId{0}].box({-8, 4, -8}, {0, 4.1f, 8});
    model.place(scene.world);
    scene.camera = {.eye = {0, 1.5, 5}, .target = {0, 0, 0}};
    scene.sunDirection = glm::normalize(glm::dvec3(0, 1, 0.1));
  };
  for (const int pages : {16, 24, 64, 130}) {
    open(build, {fmt::format("pool.pages={}", pages)}, {960, 540});
    for (int frame = 0; frame < 6; ++frame) {
      studio->shot.camera.eye.z -= 0.1;
      const auto counts = studio->draw();
      EXPECT_TRUE(frame > 0 || counts.at("pages_unserved") > 0) << pages;
      const Visibility visibility = studio->visibility();
      int wrong = 0;
      for (int i = 0; i < 960 * 300; ++i) {
        const glm::dvec3 ground = groundAt(studio->shot, i % 960, i / 960);
        const bool clear = std::abs(ground.x) > 0.2 && std::abs(ground.x) < 7;
        wrong += clear && visibility[i] != (ground.x > 0 ? 1.0f : 0.0f) ? 1 : 0;
      }
      EXPECT_EQ(wrong, 0) << pages << " pages, frame " << frame;
    }
  }
}

TEST(Movers, OnlyTheTremblerKeepsCostingAnything) {
  Studio studio(completeChapter, buildMovers, {"cache.quiet_frames=5"});
  std::vector<int> staticRedraws;
  for (int frame = 0; frame < 75; ++frame) {
    if (studio.draw().at("pages_drawn_static") > 0) staticRedraws.push_back(frame);
  }
  EXPECT_EQ(staticRedraws, (std::vector{0, 1, 65})) << "at first, on starting, and on promotion";

  const std::uint64_t trembling = studio.draw().at("pages_drawn");
  EXPECT_GT(trembling, 0U);
  studio.set("cache.skip_hidden=false");
  EXPECT_GT(studio.draw().at("pages_drawn"), trembling) << "the mover under the roof was free";

  studio.set("scene.animate=false");
  for (int frame = 0; frame < 7; ++frame) studio.draw();
  EXPECT_EQ(studio.draw().at("pages_drawn"), 0U);
}

TEST(Movers, ReceiverMasksSaveTrianglesUnderATurningSunAndChangeNothing) {
  std::vector<std::uint64_t> triangles;
  std::vector<Visibility> pictures;
  for (const char* masks : {"cull.receiver_masks=true", "cull.receiver_masks=false"}) {
    Studio studio(completeChapter, buildMovers, {masks});
    studio.shot.camera = {.eye = {-1, 2, 3}, .target = {-0.5, 0, 1.5}, .fovDegrees = 40};
    studio.shot.camera.target.x += 1.2;
    std::map<std::string, std::uint64_t> counts;
    for (int frame = 0; frame < 3; ++frame) {
      studio.shot.sun.direction = glm::normalize(glm::dvec3(0.3 + 0.01 * frame, 1, 0.2));
      counts = studio.draw();
    }
    EXPECT_EQ(counts.at("pages_drawn_static"), 0U);
    triangles.push_back(counts.at("triangles_drawn"));
    pictures.push_back(studio.visibility());
  }
  EXPECT_LT(triangles[0], triangles[1]);
  EXPECT_TRUE(samePicture(pictures[0], pictures[1]));
}

TEST(Movers, LeaveNoGhostInTheShadedView) {
  // Where the rolling ball and its shadow were a moment ago, history must not linger.
  std::vector<Image> pictures;
  for (const char* history : {"render.taa=true", "render.taa=false"}) {
    Studio studio(completeChapter, buildMovers, {history, "render.occlusion=0"}, {240, 135});
    studio.shot.camera = {.eye = {-0.4, 2.5, 2.6}, .target = {-0.4, 0, 1.5}};
    studio.shot.sun.direction = glm::normalize(glm::dvec3(0, 1, -0.8));
    studio.viewer->selectView("shaded");
    for (int frame = 0; frame < 25; ++frame) studio.draw();
    pictures.push_back(studio.viewer->screenshot());
  }
  // Edges differ, because one picture is anti-aliased. A ghost would also show on flat ground.
  const auto red = [&](int picture, int i) -> int { return pictures[picture].texels[i].r; };
  int ghosts = 0;
  for (int i = 2 * 240 + 2; i < 133 * 240 - 2; ++i) {
    const bool flat =
        std::ranges::all_of(std::array{-482, -480, -478, -2, 2, 478, 480, 482},
                            [&](int step) { return std::abs(red(1, i + step) - red(1, i)) < 4; });
    ghosts += flat && std::abs(red(0, i) - red(1, i)) > 8 ? 1 : 0;
  }
  EXPECT_EQ(ghosts, 0);
}

}  // namespace
}  // namespace vsm::test
