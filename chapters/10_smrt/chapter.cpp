#include "10_smrt/chapter.hpp"

#include "09_multi_draw/chapter.hpp"
#include "10_smrt/soft_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter smrtChapter() {
  return describeChapter<TechniqueOf<SoftShadows>>(
      {.name = "10_smrt",
       .summary = "Rays marched through the pages make shadows sharp at contact and soft far away.",
       .hooks = SoftShadows::getHooks(),
       .views = {{"rays",
                  "Which pixels traced rays, and which took an early exit.",
                  {{"VIEW", "10_smrt/view_rays.glsl"}},
                  {{gpu::kOrange, "traced"},
                   {glm::vec3(1), "early exit, lit"},
                   {gpu::kSkyBlue, "early exit, in shadow"}}},
                 {"reach",
                  "The maximum ray length of each pixel, found from the HZB.",
                  {{"VIEW", "10_smrt/view_reach.glsl"}},
                  {{gpu::kRampStart, "1/8 m or less"},
                   {gpu::kGreen, "2 m"},
                   {gpu::kYellow, "32 m or more"}}},
                 {"steps",
                  "The total sample count of each pixel's rays.",
                  {{"VIEW", "10_smrt/view_steps.glsl"}},
                  {{glm::vec3(0.6f), "no rays"},
                   {gpu::kRampStart, "a few"},
                   {gpu::kGreen, "28"},
                   {gpu::kYellow, "56 or more"}}},
                 {.name = "overview",
                  .summary = "Four views at once. Top: shaded and levels. Bottom: cache and rays.",
                  .tiles = {"shaded", "levels", "cache", "rays"}}},
       .probes = multiDrawChapter().probes.with(
           {{"SHADOW_LOOKUP", "10_smrt/shadow_traced.glsl"},
            {"INSPECTOR", "10_smrt/inspect_rays.glsl"}},
           {{"reach", "{0:.3f} m, where the cone's radius is {1:.2f} mm"},
            {"rays", "{0:.0f}, with {1:.0f} steps in all, see {2:.2f} of the sun"}}),
       .previous = multiDrawChapter,
       .inheritsViews = true});
}

}  // namespace vsm
