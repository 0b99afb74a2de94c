#include "06_marking/chapter.hpp"

#include "05_clipmap/chapter.hpp"
#include "06_marking/marked_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

Chapter markingChapter() {
  return describeChapter<TechniqueOf<MarkedShadows>>(
      {.name = "06_marking",
       .summary = "The depth buffer determines which pages are needed, and only those are drawn.",
       .hooks = MarkedShadows::getHooks(),
       .views = {{"requests",
                  "Why each page was requested. The left inset is one level, seen from the sun.",
                  {{"VIEW", "06_marking/view_requests.glsl"}},
                  {{gpu::kSkyBlue, "contains a receiver (chequered)"},
                   {gpu::kOrange, "page dilation, a parent or a coarse page"},
                   {gpu::kUnmappedColour, "not requested"}}},
                 {.name = "overview",
                  .summary =
                      "Four views at once. Top: shaded and levels. Bottom: requests and tables.",
                  .tiles = {"shaded", "levels", "requests", "tables"}}},
       .previous = clipmapChapter,
       .inheritsViews = true});
}

}  // namespace vsm
