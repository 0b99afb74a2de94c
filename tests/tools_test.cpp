// The tools for seeing inside a frame.
#include <fstream>
#include <sstream>

#include "05_clipmap/chapter.hpp"
#include "06_marking/chapter.hpp"
#include "07_allocation/chapter.hpp"
#include "08_caching/chapter.hpp"
#include "09_multi_draw/chapter.hpp"
#include "10_smrt/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/presets.hpp"
#include "common/app/ui/experiments.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/process.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

void buildRoof(Scene& scene) {
  Model model;
  addGround(scene, model, 8);
  model[MaterialId{0}].quad({-8, 6, 8}, {0, 6, 8}, {0, 6, -8}, {-8, 6, -8});
  model.place(scene.world);
  scene.camera = {.eye = {0, 4, 0}, .target = {0, 0, 0}};
  scene.sunDirection = {0, 1, 0};
}

TEST(Inspector, FollowsAPixelFromTheWorldToThePool) {
  // A pixel is 4.62 m / 101 = 45.7 mm, which calls for level 14 with its texels of 40 mm. Eleven
  // pixels to the left is x = -0.503 m, and 8192 - 12.6 texels.
  Studio studio(completeChapter, buildRoof, {"sun.angle=12"}, {101, 101});
  studio.viewer->inspect(glm::dvec2(39.5, 56.5) / 101.0);
  studio.draw();
  const PixelReport report = studio.viewer->inspection();
  const std::map<std::string, std::string> rows(report.rows.begin(), report.rows.end());
  EXPECT_TRUE(rows.at("world position").starts_with("-0.503, "));
  EXPECT_TRUE(rows.at("level").starts_with("wants 14 and reads 14; a texel is 40.00 mm"));
  EXPECT_EQ(rows.at("virtual texel"), "8179, 8198");
  EXPECT_EQ(rows.at("virtual page"), "63, 64, and texel 115, 6 in it");
  EXPECT_TRUE(rows.at("comparison").starts_with("the stored surface is 5.98 m above"));
  ASSERT_EQ(report.rays.size(), 7U);
  EXPECT_NEAR(report.rays[0].front().surfaceHeight, 6, 0.1);
}

TEST(Inspector, AndAFrozenFrameWorkInEveryChapter) {
  for (const auto chapter : allChapters()) {
    Studio studio(chapter, buildMinimal, {"sun.angle=0"});
    studio.viewer->inspect(glm::dvec2(0.5, 0.1));
    studio.draw();
    const Visibility live = studio.visibility();
    EXPECT_EQ(studio.viewer->inspection().rows.size(), studio.chapter.probes.rows.size() + 2)
        << studio.chapter.name;

    studio.set("debug.freeze=true");
    studio.shot.camera.eye += glm::dvec3(3, 2, 1);
    // Before chapter 09 the CPU counts triangles, so a frame without a caster pass has no counter.
    const auto counts = studio.draw();
    const bool countsOnGpu = studio.chapter.name >= "09";
    EXPECT_TRUE(countsOnGpu ? counts.at("triangles_drawn") == 0
                            : !counts.contains("triangles_drawn"))
        << studio.chapter.name;
    EXPECT_TRUE(!canTrace() || studio.error().percent < 2) << studio.chapter.name;
    studio.shot.camera = studio.scene.camera;
    studio.draw();
    EXPECT_TRUE(samePicture(live, studio.visibility())) << studio.chapter.name;
  }
}

TEST(Stepping, ShowsTheViewAfterEachPass) {
  Studio studio(completeChapter, buildSampler, {"debug.pass=1"});
  studio.viewer->selectView("written");
  studio.draw();
  studio.draw();
  const std::vector<std::string> passes = studio.viewer->recordedPasses();
  const auto after = [&](const char* name) {
    studio.set("debug.pass=" +
               std::to_string(std::ranges::find(passes, name) - passes.begin() + 1));
    studio.viewer->repaint();
    return studio.viewer->screenshot().texels;
  };
  ASSERT_GT(passes.size(), 10U);
  EXPECT_EQ(passes.back(), "smooth");
  EXPECT_EQ(after("invalidate"), after("mark"));
  EXPECT_NE(after("mark"), after("raster"));
}

/// The share of pixels that a switch changes by the end of a short walk. Mending it must mend them.
double damage(Chapter (*chapter)(), const std::string& name,
              const std::vector<std::string>& settings = {}) {
  Studio whole(chapter, buildSampler, settings);
  Studio broken(chapter, buildSampler, settings);
  broken.set(name + "=true");
  const auto step = [&] {
    for (Studio* studio : {&whole, &broken}) {
      studio->shot.camera.eye += glm::dvec3(1.3, 0, -0.9);
      studio->draw();
    }
    return differingShare(whole.visibility(), broken.visibility());
  };
  step();
  step();
  const double share = step();
  broken.set(name + "=false");
  EXPECT_LE(step(), 0.0005) << name;
  return share;
}

TEST(BreakIt, EachSwitchDoesItsDamage) {
  EXPECT_GT(damage(clipmapChapter, "break.snapping", {"clipmap.mapped_radius=1"}), 0.002);
  EXPECT_GT(
      damage(clipmapChapter, "break.fallback", {"clipmap.mapped_radius=1", "clipmap.lod_bias=-2"}),
      0.01);
  EXPECT_GT(damage(markingChapter, "break.widening", {"marking.stride=8", "clipmap.lod_bias=-3"}),
            0.0);
  EXPECT_GT(damage(markingChapter, "break.timing", {"clipmap.lod_bias=-3", "marking.margin=0"}),
            0.0005);
  EXPECT_GT(damage(allocationChapter, "break.clearing", {"clipmap.lod_bias=-2"}), 0.01);
  EXPECT_GT(damage(allocationChapter, "break.staleness", {"clipmap.lod_bias=-2"}), 0.01);
  EXPECT_GT(damage(cachingChapter, "break.panning", {"clipmap.lod_bias=-2"}), 0.01);
  EXPECT_GT(damage(cachingChapter, "break.invalidation"), 0.0005);
  EXPECT_GT(damage(cachingChapter, "break.merge"), 0.01);
  EXPECT_LE(damage(multiDrawChapter, "break.clipping"), 0.0005);
  EXPECT_GT(damage(smrtChapter, "break.parents",
                   {"sun.angle=20", "clipmap.lod_bias=-2", "marking.coarse_pages=false"}),
            0.002);
  EXPECT_GT(damage(smrtChapter, "break.bounds", {"sun.angle=10"}), 0.002);
}

TEST(Experiments, AreTheFirstCommandUnderEachHeading) {
  std::istringstream lesson(
      "./run 6 --list\n### Experiment: One\n```sh\n./run 6 --view pages\n./run 6\n```\n### "
      "Experiment: Elsewhere\n./run 5\n");
  const auto experiments = experimentsIn(lesson, "06_marking");
  ASSERT_EQ(experiments.size(), 1U);
  EXPECT_EQ(experiments[0].title, "One");
  EXPECT_EQ(experiments[0].arguments, (std::vector<std::string>{"6", "--view", "pages"}));
}

TEST(Experiments, EveryLessonOffersSome) {
  for (const auto describe : allChapters()) {
    const std::string name = describe().name;
    std::ifstream lesson(VSM_SOURCE_FOLDER "/chapters/" + name + "/README.md");
    std::istringstream outline(lessonOutlines().at(name));
    const std::size_t count = experimentsIn(lesson, name).size();
    EXPECT_GE(count, 2U) << name;
    EXPECT_EQ(experimentsIn(outline, name).size(), count) << name;
  }
}

TEST(Saving, ACommandLineAndAPresetGiveTheSamePicture) {
  const Sandbox sandbox;
  const Chapter chapter = completeChapter();
  applyAssignment(chapter.settings, "pool.pages=32");
  const SavedView view{Camera{.eye = {-3, 2, 4}, .target = {0, 1, 0}}, 45,
                       glm::normalize(glm::dvec3(1, 2, 3))};
  sandbox.write("it's $mine.json", presetText(chapter.settings, view));
  const std::string program = "16_complete_vsm --headless --scene minimal --size 64x36 ";
  sandbox.run(program + "--screenshot plain.png");
  sandbox.run(program + "--screenshot command.png" + optionsText(chapter.settings, view));
  sandbox.run(program + "--screenshot preset.png --preset " + shellWord("it's $mine.json"));
  ASSERT_NE(sandbox.read("command.png"), "");
  EXPECT_NE(sandbox.read("command.png"), sandbox.read("plain.png"));
  EXPECT_EQ(sandbox.read("command.png"), sandbox.read("preset.png"));
}

}  // namespace
}  // namespace vsm::test
