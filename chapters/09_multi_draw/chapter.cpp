#include "09_multi_draw/chapter.hpp"

#include "08_caching/chapter.hpp"
#include "09_multi_draw/gpu_driven_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter multiDrawChapter() {
  return describeChapter<TechniqueOf<GpuDrivenShadows>>(
      {.name = "09_multi_draw",
       .summary = "The GPU culls the casters and draws all dirty pages with two calls.",
       .hooks = GpuDrivenShadows::getHooks(),
       .views =
           {{"draws",
             "The meshlets that passed culling for each page in this frame. Turn cache.enabled "
             "off to see every page.",
             {{"VIEW", "09_multi_draw/view_draws.glsl"}},
             {{glm::vec3(0.6f), "none"},
              {gpu::kRampStart, "1"},
              {gpu::kGreen, "16"},
              {gpu::kYellow, "256 or more"}},
             "09_multi_draw/gather_draws.comp"},
            {"overdraw",
             "Fragments drawn in this frame into the shadow texel under each pixel. Turn "
             "cache.enabled off to see every page.",
             {{"VIEW", "09_multi_draw/view_overdraw.glsl"}},
             {{glm::vec3(0.6f), "none"},
              {gpu::kRampStart, "1"},
              {gpu::kGreen, "4"},
              {gpu::kYellow, "16 or more"}},
             "09_multi_draw/gather_overdraw.comp"},
            {"mask",
             "One level's receiver masks, from the sun. They exist only while the sun or "
             "enough triangles move; see cull.mask_triangles.",
             {{"VIEW", "09_multi_draw/view_mask.glsl"}},
             {{gpu::kOrange, "holds a receiver"},
              {gpu::kBlue, "may be read"},
              {glm::vec3(0.6f), "the rest of a requested page"}}},
            {.name = "overview",
             .summary = "Four views at once. Top: shaded and cache. Bottom: draws and overdraw.",
             .tiles = {"shaded", "cache", "draws", "overdraw"}}},
       .previous = cachingChapter,
       .inheritsViews = true});
}

}  // namespace vsm
