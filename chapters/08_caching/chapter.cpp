#include "08_caching/chapter.hpp"

#include "07_allocation/chapter.hpp"
#include "08_caching/cached_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter cachingChapter() {
  return describeChapter<TechniqueOf<CachedShadows>>(
      {.name = "08_caching",
       .summary = "Pages stay cached while the camera moves, and a moving caster redraws only the "
                  "dynamic layer.",
       .hooks = CachedShadows::getHooks(),
       .views = {{"cache",
                  "The cache state of each page, which determines its cost in this frame.",
                  {{"VIEW", "08_caching/view_cache.glsl"}},
                  {{gpu::kSkyBlue, "cached"},
                   {gpu::kGreen, "new"},
                   {gpu::kPurple, "new, by eviction"},
                   {gpu::kYellow, "invalidated: dynamic casters redrawn"},
                   {gpu::kRed, "invalidated: all casters redrawn"},
                   {glm::vec3(1), "stripes: fell back to a coarser level"},
                   {0.6f * gpu::kBlue, "cached, but not requested"}}},
                 {"casters",
                  "Which casters are dynamic. One that looks still and stays marked is jittering, "
                  "and costs a redraw in every frame.",
                  {{"VIEW", "08_caching/view_casters.glsl"}},
                  {{gpu::kOrange, "within a dynamic caster's box"}, {gpu::kSkyBlue, "static"}},
                  "08_caching/gather_dynamic.comp"},
                 {"layers",
                  "The first 256 physical pages of the static layer (left) and of the dynamic "
                  "layer (right).",
                  {{"VIEW", "08_caching/view_layers.glsl"}},
                  {{glm::vec3(1), "a static caster; the greys repeat every 16 m"},
                   {gpu::kOrange, "a dynamic caster"},
                   {gpu::kUnmappedColour, "free"}}},
                 {.name = "overview",
                  .summary =
                      "Four views at once. Top: shaded and cache. Bottom: casters and tables.",
                  .tiles = {"shaded", "cache", "casters", "tables"}}},
       .previous = allocationChapter,
       .inheritsViews = true});
}

}  // namespace vsm
