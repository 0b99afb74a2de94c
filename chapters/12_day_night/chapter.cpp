#include "12_day_night/chapter.hpp"

#include "11_open_world/chapter.hpp"
#include "12_day_night/day_night_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

std::vector<DebugView> dayNightViews() {
  return {{"shafts",
           "Light shafts: the lit fraction of the volumetric fog in front of each pixel. It "
           "requires sky.living.",
           {{"VIEW", "12_day_night/view_shafts.glsl"}},
           {{gpu::kOrange, "lit by the sun"}, {gpu::kSkyBlue, "lit by the moon, after sunset"}}},
          {"moon",
           "The moon's visibility at each pixel.",
           {{"VIEW", "12_day_night/view_moon.glsl"}},
           {{glm::vec3(1), "fully lit"}, {gpu::kBlue, "the moon casts no shadows at this hour"}}}};
}

SkyLights DayNightTechnique::advance(const Sun& sun, double seconds) {
  if (!settings_.dynamicSky && !settings_.clock.drivesSun) return {sun};
  sky_.advance(settings_.sky, seconds);
  const SunAndMoon lights = clock_.advance(settings_.clock, sun, seconds);
  return {lights.sun, lights.moon, settings_.sky.shaftMetres};
}

void DayNightTechnique::setEnvironment(const Environment& environment) {
  environment_ = environment;
  if (!environment.isSecondView) mainEnvironment_ = environment;
}

std::string DayNightTechnique::drawSky(const Frame& frame) {
  if (!mainEnvironment_.moon) return {};
  const float fogRangeMetres = mainEnvironment_.fogRangeMetres;
  sky_.draw(frame, *mainEnvironment_.moon, settings_.sky);
  sky_.traceShafts(frame, fogRangeMetres, false, getClipmaps().find(kMainClipmap), getPageSystem());
  sky_.traceShafts(frame, fogRangeMetres, true, getMoon().findClipmap(getClipmaps()),
                   getPageSystem());
  return DynamicSky::kShader;
}

Chapter dayNightChapter() {
  return describeChapter<DayNightTechniqueOf<DayNightShadows>>(
      {.name = "12_day_night",
       .summary = "A clock drives the sun, the moon and the sky, and every rotation of the sun "
                  "invalidates the whole cache.",
       .hooks = DayNightShadows::getHooks(),
       .views = dayNightViews(),
       .scene = "valley",
       .hasOpenWorld = true,
       .withoutSun = {"day.clock=true"},
       .previous = openWorldChapter,
       .inheritsViews = true});
}

}  // namespace vsm
