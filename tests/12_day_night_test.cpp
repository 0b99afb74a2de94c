// The clock, the moon and the sky.
#include <fmt/format.h>

#include "12_day_night/chapter.hpp"
#include "13_moving_sun/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

/// From 0 to 1. A NaN would come out black.
glm::dvec3 meanColour(const Studio& studio) {
  const Image picture = studio.viewer->screenshot();
  glm::dvec3 sum(0);
  for (const glm::u8vec4 texel : picture.texels) sum += glm::dvec3(texel);
  return sum / (255.0 * static_cast<double>(picture.texels.size()));
}

TEST(DayClockTest, PutsTheSunWhereAnAlmanacDoes) {
  const auto near = [](glm::dvec3 a, glm::dvec3 b) { return glm::distance(a, b) < 1e-9; };
  EXPECT_TRUE(near(getCelestialDirection(-6, 0, 46), {1, 0, 0}))
      << "at the equinox it rises due east";
  EXPECT_TRUE(near(getCelestialDirection(0, 20, 20), {0, 1, 0}));
  const double elevation = glm::radians(90.0 - 46 + 10);
  EXPECT_TRUE(
      near(getCelestialDirection(0, 10, 46), {0, glm::sin(elevation), glm::cos(elevation)}));

  DayClock clock;
  const ClockSettings settings{.drivesSun = true, .seasonDegrees = 0, .moonPhase = 0.5f};
  const SunAndMoon first = clock.advance(settings, {}, 8);
  EXPECT_NEAR(glm::dot(first.sun.direction, first.moon.direction), -1, 1e-9);
  EXPECT_NEAR(glm::degrees(
                  glm::distance(first.sun.direction, clock.advance(settings, {}, 0).sun.direction)),
              1, 1e-4);
}

TEST(DayAndNight, EveryTurnOfTheSunRedrawsEveryPageAndDuskIsRed) {
  Studio studio(dayNightChapter, buildMinimal,
                {"day.clock=true", "day.hour=12", "sky.weather=clear", "render.taa=false"});
  studio.viewer->selectView("shaded");
  studio.draw();
  auto counts = studio.draw();
  EXPECT_EQ(counts.at("pages_drawn"), counts.at("pages_requested"));

  const glm::dvec3 noon = meanColour(studio);
  studio.set("day.hour=18.2");
  studio.draw();
  EXPECT_GT(meanColour(studio).r / meanColour(studio).b, 1.1 * noon.r / noon.b);
}

TEST(DayAndNight, TheMoonCastsTheShadowThatASunInItsPlaceWould) {
  for (Chapter (*chapter)() : {dayNightChapter, completeChapter}) {
    Studio night(chapter, buildMinimal, {"day.clock=true", "day.hour=21", "moon.lod_bias=0"});
    night.viewer->selectView("moon");
    night.draw();
    Visibility moon;
    const Image picture = night.viewer->screenshot();
    for (int y = picture.size.y; y-- > 0;) {
      for (int x = 0; x < picture.size.x; ++x)
        moon.push_back(static_cast<float>(picture.texels[y * picture.size.x + x].r) / 255);
    }

    Studio day(chapter, buildMinimal, {"sun.angle=0.52"});
    day.shot.sun = DayClock().advance({.drivesSun = true, .hour = 21}, {}, 0).moon;
    day.draw();
    EXPECT_LT(meanOf(moon), 0.995);
    EXPECT_TRUE(samePicture(moon, day.visibility()));
  }
}

TEST(DayAndNight, FogUnderARoofIsInShadow) {
  const auto build = [](Scene& scene) {
    Model model;
    addGround(scene, model, 200);
    model[MaterialId{0}].box({-900, 60, -900}, {900, 61, 900});
    model.place(scene.world);
    scene.camera = {.eye = {0, 50, 0}, .target = {0, 0, -10}};
  };
  Studio studio(dayNightChapter, build, {"sky.weather=clear"}, {64, 36});
  studio.viewer->selectView("shafts");
  for (const char* setting : {"marking.air=true", "marking.air=false"}) {
    studio.set(setting);
    studio.draw();
    EXPECT_LT(meanColour(studio).r, 0.1) << setting;
  }
  studio.set("sky.shafts=0");
  studio.draw();
  EXPECT_GT(meanColour(studio).r, 0.8);
}

TEST(FullDayAndNight, NothingFlashesAtTheHorizonOrTheZenith) {
  for (const char* hour : {"day.hour=5.2", "day.hour=11.9", "day.hour=17.8"}) {
    // A tenth of a degree a frame, on the equator at the equinox.
    Studio studio(movingSunChapter, buildMinimal,
                  {"day.clock=true", hour, "day.minutes=1", "day.latitude=0", "day.season=0",
                   "render.taa=false"},
                  {64, 36});
    studio.viewer->selectView("shaded");
    studio.draw();
    double widestStep = 0;
    for (int frame = 0; frame < 160; ++frame) {
      const glm::dvec3 before = meanColour(studio);
      studio.draw();
      widestStep = std::max(widestStep, std::abs(meanColour(studio).g - before.g));
      ASSERT_GT(meanColour(studio).g, 0.03) << hour << ", frame " << frame;
    }
    fmt::print("from {}: brightness steps by at most {:.4f}\n", hour, widestStep);
    EXPECT_LT(widestStep, 0.02);
  }
}

}  // namespace
}  // namespace vsm::test
