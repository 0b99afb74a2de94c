#include "01_shadow_map/chapter.hpp"

#include "01_shadow_map/basic_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter shadowMapChapter() {
  return describeChapter<TechniqueOf<BasicShadows>>(
      {.name = "01_shadow_map",
       .summary =
           "Render depth from the light. A point is in shadow if the stored depth is nearer.",
       .views = {{"map",
                  "The shadow map itself. Bright is near the light.",
                  {{"VIEW", "01_shadow_map/view_map.glsl"}}},
                 {"uv",
                  "Each pixel's texture coordinates in the map. A square is 16 texels.",
                  {{"VIEW", "01_shadow_map/view_uv.glsl"}},
                  {{gpu::kOrange, "u"}, {gpu::kBlue, "v"}}},
                 {"receiver_depth",
                  "Each pixel's own depth from the light. Bright is near.",
                  {{"VIEW", "01_shadow_map/view_receiver_depth.glsl"}}},
                 {"stored_depth",
                  "The depth that the map holds for each pixel. Bright is near.",
                  {{"VIEW", "01_shadow_map/view_stored_depth.glsl"}}},
                 {"comparison",
                  "The unfiltered depth comparison, also on faces that point away from the light.",
                  {{"VIEW", "01_shadow_map/view_comparison.glsl"}}},
                 {"density",
                  "Shadow texels per pixel.",
                  {{"VIEW", "01_shadow_map/view_density.glsl"}},
                  {{gpu::kRed, "1/8 or fewer: undersampled"},
                   {glm::vec3(1), "1"},
                   {gpu::kBlue, "8 or more: oversampled"}}}},
       .probes = {"01_shadow_map/project.comp",
                  {{"SHADOW_LOOKUP", "01_shadow_map/shadow_hard.glsl"},
                   {"INSPECTOR", "01_shadow_map/inspect_map.glsl"}},
                  {{"layer", "{0:.0f}"},
                   {"texel", "{0:.0f}, {1:.0f}, which is {2:.2f} mm wide"},
                   {"depths", "receiver {0:.6f}, stored {1:.6f}"},
                   {"comparison", "the stored surface is {0:.4f} m nearer to the light"}}},
       .variants = {{"hard", {}}, {"planar", {"shadow.method=planar"}}},
       .shadowsSpotLights = true});
}

}  // namespace vsm
