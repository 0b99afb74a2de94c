#include "13_moving_sun/chapter.hpp"

#include "12_day_night/chapter.hpp"
#include "13_moving_sun/moving_sun_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

DebugView lagView() {
  return {"lag",
          "The angle between the sun and the direction that each pixel's level was drawn with.",
          {{"VIEW", "13_moving_sun/view_lag.glsl"}},
          {{gpu::kRampStart, "no lag"},
           {gpu::kGreen, "0.05 degrees"},
           {gpu::kYellow, "0.1 degrees or more"}}};
}

Chapter movingSunChapter() {
  return describeChapter<DayNightTechniqueOf<MovingSunShadows>>(
      {.name = "13_moving_sun",
       .summary = "Level updates are time-sliced and rays are traced toward the true sun, so "
                  "shadows move smoothly while most pages stay cached.",
       .hooks = MovingSunShadows::getHooks(),
       .views = {lagView()},
       .hasOpenWorld = true,
       .withoutSun = {"day.clock=true"},
       .previous = dayNightChapter,
       .inheritsViews = true});
}

}  // namespace vsm
