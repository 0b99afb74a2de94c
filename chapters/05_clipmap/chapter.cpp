#include "05_clipmap/chapter.hpp"

#include "04_page_table/chapter.hpp"
#include "05_clipmap/clipmap_shadows.hpp"
#include "shaders/common/palette.h"

namespace vsm {

namespace {

Probes getClipmapProbes() {
  Probes probes = pageTableChapter().probes;
  probes.rows[0] = {"level", "wants {0:.0f} and reads {1:.0f}; " + probes.rows[0].format};
  return probes;
}

}  // namespace

Chapter clipmapChapter() {
  return describeChapter<TechniqueOf<ClipmapShadows>>(
      {.name = "05_clipmap",
       .summary = "Seventeen nested maps around the camera. Each pixel selects one, and falls "
                  "back to a coarser one where its "
                  "page is not mapped.",
       .hooks = ClipmapShadows::getHooks(),
       .views =
           {{"levels",
             "The level that each pixel reads, in seven colours that repeat. Where it fell back, "
             "stripes show the level that it requested.",
             {{"VIEW", "05_clipmap/view_levels.glsl"}},
             {{gpu::kOrange, "levels 6, 13 and 20"},
              {gpu::kSkyBlue, "7, 14 and 21"},
              {gpu::kGreen, "8, 15 and 22"},
              {gpu::kYellow, "9 and 16"},
              {gpu::kBlue, "10 and 17"},
              {gpu::kRed, "11 and 18"},
              {gpu::kPurple, "12 and 19"}}},
            {"pages",
             "The physical page that each pixel reads, one level's table (left inset) and the "
             "start of "
             "the pool (right).",
             {{"VIEW", "04_page_table/view_pages.glsl"}},
             {{glm::vec3(1), "stripes: fell back to a coarser level"},
              {gpu::kUnmappedColour, "not mapped"}}},
            {"virtual_pages",
             "Each virtual page has a colour, which depends on its absolute coordinate.",
             {{"VIEW", "04_page_table/view_virtual_pages.glsl"}},
             {{gpu::kUnmappedColour, "not mapped"}}},
            {"contents",
             "The depths in the first 256 physical pages, from the bottom left.",
             {{"VIEW", "04_page_table/view_contents.glsl"}},
             {{glm::vec3(1), "a caster; the greys repeat every 16 m of depth"},
              {glm::vec3(0.3f), "empty"}}},
            {"tables",
             "The middle of each level's page table, from level 6 at the top left to level 22.",
             {{"VIEW", "05_clipmap/view_tables.glsl"}},
             {{gpu::kSkyBlue, "readable"},
              {gpu::kPurple, "resident, but not requested"},
              {gpu::kUnmappedColour, "no page"}}},
            {.name = "overview",
             .summary = "Four views at once. Top: shaded and levels. Bottom: pages and tables.",
             .tiles = {"shaded", "levels", "pages", "tables"}}},
       .probes = getClipmapProbes(),
       .previous = pageTableChapter});
}

}  // namespace vsm
