#include "02_pcf/chapter.hpp"

#include "01_shadow_map/chapter.hpp"
#include "02_pcf/filtered_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter pcfChapter() {
  return describeChapter<TechniqueOf<FilteredShadows>>(
      {.name = "02_pcf",
       .summary = "Soft edges from many comparisons: PCF, PCSS and variance maps.",
       .views = {{"blockers",
                  "The fraction of PCSS's search taps that found a blocker.",
                  {{"VIEW", "02_pcf/view_blockers.glsl"}},
                  {{gpu::kRampStart, "one"}, {gpu::kGreen, "half"}, {gpu::kYellow, "all"}}},
                 {"blocker_depth",
                  "The blockers' mean depth, as a height above the receiver.",
                  {{"VIEW", "02_pcf/view_blocker_depth.glsl"}},
                  {{gpu::kRampStart, "0 m"}, {gpu::kGreen, "4 m"}, {gpu::kYellow, "8 m or more"}}},
                 {"radius",
                  "The filter radius that PCSS derives from the blocker depth.",
                  {{"VIEW", "02_pcf/view_radius.glsl"}},
                  {{gpu::kRampStart, "half a texel or less"},
                   {gpu::kGreen, "4 texels"},
                   {gpu::kYellow, "32 texels or more"}}}},
       .probes = shadowMapChapter().probes.with({{"SHADOW_LOOKUP", "02_pcf/shadow_filtered.glsl"}}),
       .variants = {{"hardware PCF", {"filter.kind=hardware"}},
                    {"rotated PCF", {"filter.kind=rotated"}},
                    {"PCSS", {}},
                    {"variance", {"variance.kind=plain"}},
                    {"exponential", {"variance.kind=exponential"}}},
       .shadowsSpotLights = true,
       .previous = shadowMapChapter,
       .inheritsViews = true});
}

}  // namespace vsm
