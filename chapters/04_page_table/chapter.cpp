#include "04_page_table/chapter.hpp"

#include "03_csm/chapter.hpp"
#include "04_page_table/paged_shadows.hpp"
#include "shaders/04_page_table/insets.h"
#include "shaders/common/palette.h"

namespace vsm {
namespace {

class ClickablePages : public TechniqueOf<PagedShadows> {
 public:
  using TechniqueOf::TechniqueOf;

  void click(const Click& click) override {
    const MapLayout& map = shadows->maps().layouts().front();
    const glm::vec2 inTable =
        gpu::getInsetPosition(gpu::kTableInset, click.pixel, click.screenSize);
    glm::ivec2 page;
    if (click.view == "pages" && glm::floor(inTable) == glm::vec2(0)) {
      page = inTable * static_cast<float>(map.sizePages);
    } else if (click.position) {
      page = glm::floor(map.mapFromWorld() * glm::dvec4(*click.position, 1) /
                        double{gpu::kPageTexels});
    } else {
      return;
    }
    shadows->toggle({0, page.x, page.y});
  }
};

}  // namespace

Chapter pageTableChapter() {
  return describeChapter<ClickablePages>(
      {.name = "04_page_table",
       .summary =
           "One virtual map, its page table and the pool. Click the scene to map and unmap pages.",
       .hooks = PagedShadows::getHooks(),
       .views = {{"pages",
                  "Each physical page has one colour: in the scene, in the table (left inset) and "
                  "in the pool (right). "
                  "Clicks on the table toggle pages too.",
                  {{"VIEW", "04_page_table/view_pages.glsl"}},
                  {{gpu::kUnmappedColour, "not mapped"}}},
                 {"virtual_pages",
                  "Each virtual page has a colour, which depends on its absolute coordinate.",
                  {{"VIEW", "04_page_table/view_virtual_pages.glsl"}},
                  {{gpu::kUnmappedColour, "not mapped"}}},
                 {"contents",
                  "The depths in the first 256 physical pages, from the bottom left.",
                  {{"VIEW", "04_page_table/view_contents.glsl"}},
                  {{glm::vec3(1), "a caster; the greys repeat every 16 m of depth"},
                   {glm::vec3(0.3f), "empty"}}}},
       .probes = {"01_shadow_map/project.comp",
                  {{"SHADOW_LOOKUP", "04_page_table/shadow_paged.glsl"},
                   {"INSPECTOR", "04_page_table/inspect_pages.glsl"},
                   {"VIEW", "04_page_table/view_pages.glsl"}},
                  {{"resolution", "a texel is {2:.2f} mm and the pixel {3:.2f} mm"},
                   {"virtual texel", "{0:.0f}, {1:.0f}"},
                   {"virtual page", "{0:.0f}, {1:.0f}, and texel {2:.0f}, {3:.0f} in it"},
                   {"table entry", "number {1:.0f} holds {4:#x}"},
                   {"physical page", "{0:.0f}, so texel {1:.0f}, {2:.0f} of the pool"},
                   {"depths", "stored {0:.4g} m, receiver {1:.4g} m"},
                   {"comparison", "the stored surface is {0:.4g} m above the receiver's plane"}}},
       .previous = csmChapter});
}

}  // namespace vsm
