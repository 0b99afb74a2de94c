// Measures that hold techniques to the same standard: penumbra width, flicker and acne.
#include <fmt/format.h>

#include "01_shadow_map/chapter.hpp"
#include "02_pcf/chapter.hpp"
#include "03_csm/chapter.hpp"
#include "10_smrt/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/presets.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

/// The full width of the penumbra under a straight edge `height` above the ground, where the light
/// comes from straight above. `expected` only sets the zoom.
double penumbraWidth(Chapter (*chapter)(), const std::vector<std::string>& settings, float height,
                     double expected) {
  const auto build = [height](Scene& scene) {
    Model model;
    addGround(scene, model, 2);
    model[scene.addMaterial({})].quad({-2, height, 2}, {-0.2f, height, 2}, {0.2f, height, -2},
                                      {-2, height, -2});
    model.place(scene.world);
    scene.camera.target = {0, 0, 0};
    scene.sunDirection = {0, 1, 0};
  };
  Studio studio(chapter, build, settings, {128, 128});
  studio.shot.camera = {.eye = {0, 1.5 * expected, 0}, .target = {0, 0, 0}};
  studio.draw();

  // Over a disc's penumbra of width w, the integral of v (1 - v) is 4 x 16 w / (45 pi^2). Single
  // pixels are noisy, so v is first averaged along the edge.
  constexpr int kBins = 32;
  std::array<glm::dvec2, kBins> bins{};
  const Visibility visibility = studio.visibility();
  for (int i = 0; i < 128 * 128; ++i) {
    const glm::dvec3 point = groundAt(studio.shot, i % 128, i / 128);
    const double across = (point.x + 0.1 * point.z) / std::hypot(1, 0.1) / (1.5 * expected) + 0.5;
    if (across > 0 && across < 1)
      bins.at(static_cast<std::size_t>(across * kBins)) += glm::dvec2(visibility[i], 1);
  }
  double integral = 0;
  for (const glm::dvec2& bin : bins)
    integral += bin.x / bin.y * (1 - bin.x / bin.y) * 1.5 * expected / kBins;
  return integral * 45 * 9.8696044 / 64;
}

TEST(PenumbraWidth, IsWithin15PercentUnderTheSun) {
  for (const auto chapter : {pcfChapter, smrtChapter}) {
    for (const double degrees : {0.5357, 3.0}) {
      for (const float height : {2.0f, 4.0f, 8.0f}) {
        std::vector settings{fmt::format("sun.angle={}", degrees)};
        if (chapter == pcfChapter) settings.emplace_back("map.size=2048");
        const double expected = height * 2 * glm::tan(glm::radians(degrees) / 2);
        const double ratio = penumbraWidth(chapter, settings, height, expected) / expected;
        fmt::print("{} at {} degrees and {} m: {:.3f} of the analytic width\n", chapter().name,
                   degrees, height, ratio);
        EXPECT_NEAR(ratio, 1, 0.15);
      }
    }
  }
}

TEST(PenumbraWidth, IsWithin15PercentUnderASpotLight) {
  for (const double width : {0.2, 0.5}) {
    for (const float height : {1.0f, 2.0f, 4.0f}) {
      const std::vector<std::string> settings{"light.type=spot", "spot.distance=9", "spot.cone=40",
                                              fmt::format("spot.width={}", width)};
      const double expected = width * height / (9 - height);
      EXPECT_NEAR(penumbraWidth(pcfChapter, settings, height, expected) / expected, 1, 0.15)
          << width << " m wide, " << height << " m up";
    }
  }
}

/// 0 or 1 where all nine pixels around a point agree, and nothing near an edge.
std::optional<float> clearReading(const Shot& shot, const Visibility& visibility,
                                  const glm::dvec3& point) {
  const glm::vec4 clip =
      shot.camera.clipFromWorld(shot.size) * glm::vec4(point - shot.camera.eye, 1);
  const glm::ivec2 pixel((glm::vec2(clip) / clip.w * 0.5f + 0.5f) * glm::vec2(shot.size));
  const float centre = visibility.at(pixel.y * shot.size.x + pixel.x);
  for (int i = 0; i < 9; ++i) {
    if (visibility.at((pixel.y + i / 3 - 1) * shot.size.x + pixel.x + i % 3 - 1) != centre)
      return std::nullopt;
  }
  return centre;
}

/// Changes per point and frame, at fixed points of the ground along a slow pan and turn. The
/// settings must make shadow texels several pixels wide, so that a point can be read exactly.
double flicker(Chapter (*chapter)(), std::vector<std::string> settings) {
  settings.emplace_back("sun.angle=0");
  Studio studio(chapter, buildBleeding, settings, {320, 320});
  studio.shot.sun.direction = glm::normalize(glm::dvec3(0.1, 1, -0.1));
  constexpr int kSide = 60;
  std::vector<std::optional<float>> last(kSide * kSide);
  double changes = 0;
  double readings = 0;
  for (int frame = 0; frame < 16; ++frame) {
    const glm::dvec3 eye(1.5 + 0.011 * frame, 6, -2.5 + 0.007 * frame);
    studio.shot.camera = {.eye = eye, .target = eye + glm::dvec3(0.004 * frame, -6, -0.6)};
    studio.draw();
    const Visibility visibility = studio.visibility();
    for (int i = 0; i < kSide * kSide; ++i) {
      const glm::dvec2 cell = glm::ivec2(i % kSide, i / kSide);
      const auto now =
          clearReading(studio.shot, visibility, {0.041 * cell.x, 0, -2 - 0.037 * cell.y});
      if (!now) continue;
      if (last[i]) ++readings;
      if (last[i] && last[i] != now) ++changes;
      last[i] = now;
    }
  }
  EXPECT_GT(readings, 10000);
  EXPECT_GT(std::ranges::count(last, 0.0f), 300) << "the points must include shadow";
  return changes / readings;
}

TEST(Flicker, SnappedCascadesAndVsmAreSteadyAndOtherCascadesAreNot) {
  constexpr double kSteady = 0.001;
  const auto cascades = [](const char* setting) {
    return flicker(csmChapter,
                   {"map.size=160", "filter.kind=none", "csm.transition=none", setting});
  };
  const std::array measured{cascades("csm.snap=true"),
                            flicker(completeChapter, {"clipmap.lod_bias=3"}),
                            cascades("csm.snap=false"), cascades("csm.fit=box")};
  fmt::print("flicker: snapped {:.4f}, VSM {:.4f}, unsnapped {:.4f}, tight box {:.4f}\n",
             measured[0], measured[1], measured[2], measured[3]);
  EXPECT_LT(measured[0], kSteady);
  EXPECT_LT(measured[1], kSteady);
  EXPECT_GT(measured[2], 10 * kSteady);
  EXPECT_GT(measured[3], 10 * kSteady);
}

void expectNoAcne(Chapter (*chapter)(), glm::ivec2 size, const std::vector<double>& elevations) {
  const auto build = [](Scene& scene) {
    Model model;
    addGround(scene, model, 300);
    model.place(scene.world);
    scene.camera = {.eye = {0, 1.7, 0}, .target = {3, 0.5, -5}};
  };
  Studio studio(chapter, build, {}, size);
  applyPreset(studio.chapter.settings, "medium");  // undoes the studio's smaller maps
  for (const double degrees : elevations) {
    const double level = glm::cos(glm::radians(degrees));
    studio.shot.sun.direction = {level * glm::cos(degrees), glm::sin(glm::radians(degrees)),
                                 level * glm::sin(degrees)};
    studio.draw();
    EXPECT_EQ(std::ranges::min(studio.visibility()), 1)
        << studio.chapter.name << " at " << degrees << " degrees";
  }
}

TEST(Acne, NoneOnALitPlaneWithDefaultSettings) {
  for (const auto chapter : {shadowMapChapter, pcfChapter, csmChapter, completeChapter})
    expectNoAcne(chapter, {160, 90}, {5, 30, 90});
}

TEST(FullAcne, NoneInAnyChapterAtAnyElevation) {
  for (const auto chapter : allChapters())
    expectNoAcne(chapter, {640, 360}, {5, 7, 12, 20, 45, 70, 89, 90});
}

TEST(FullComparison, VsmHasAtMostHalfTheErrorOfCascadesOnTheCourtyard) {
  REQUIRE_TRACER();
  Studio studio(completeChapter, buildCourtyard, {"pool.pages=2048"}, {1920, 1080});
  studio.viewer->compareWith(csmChapter());
  const double error = studio.error().percent;
  EXPECT_LE(error, 0.5 * studio.viewer->otherFigures()->error.value().percent);
}

}  // namespace
}  // namespace vsm::test
