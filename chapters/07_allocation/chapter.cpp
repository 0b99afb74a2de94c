#include "07_allocation/chapter.hpp"

#include "06_marking/chapter.hpp"
#include "07_allocation/allocated_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter allocationChapter() {
  return describeChapter<TechniqueOf<AllocatedShadows>>(
      {.name = "07_allocation",
       .summary = "The GPU allocates physical pages, and evicts the least recently used.",
       .hooks = AllocatedShadows::getHooks(),
       .views = {{"pool",
                  "The state of each physical page. The right inset is the whole pool.",
                  {{"VIEW", "07_allocation/view_pool.glsl"}},
                  {{gpu::kOrange, "new, from the free list"},
                   {gpu::kYellow, "new, by eviction"},
                   {gpu::kSkyBlue, "requested, and cached"},
                   {0.6f * gpu::kPurple, "not requested"},
                   {gpu::kUnmappedColour, "free"}}},
                 {"age",
                  "Frames since each page was last requested.",
                  {{"VIEW", "07_allocation/view_age.glsl"}},
                  {{gpu::kRampStart, "0"},
                   {gpu::kGreen, "31"},
                   {gpu::kYellow, "1000"},
                   {gpu::kUnmappedColour, "free"}}},
                 {"written",
                  "The pages that were cleared and drawn in this frame.",
                  {{"VIEW", "07_allocation/view_written.glsl"}},
                  {{gpu::kOrange, "written"},
                   {glm::vec3(0.7f), "cached"},
                   {gpu::kUnmappedColour, "free"}}},
                 {.name = "overview",
                  .summary =
                      "Four views at once. Top: shaded and pool. Bottom: written and tables.",
                  .tiles = {"shaded", "pool", "written", "tables"}}},
       .previous = markingChapter,
       .inheritsViews = true});
}

}  // namespace vsm
