// The simple way to draw casters into pages: each page is a 128 x 128 shadow map, culled and drawn
// separately by the CPU. Chapter 09 replaces it, and is tested against it.
#pragma once

#include "01_shadow_map/caster_pass.hpp"
#include "04_page_table/page_storage.hpp"

namespace vsm {

class PageRasteriser {
 public:
  using CasterFilter = std::function<bool(InstanceId)>;

  explicit PageRasteriser(const gl::Hooks& hooks)
      : casterPass_("04_page_table/draw_page.vert", "04_page_table/draw_page.frag", hooks) {}

  /// Draws the casters that pass `filter`, or all casters if it is empty, without clearing `pages`.
  void draw(const Frame& frame, const Maps& maps, std::span<const gpu::MappedPage> pages,
            const PagePool& pool, const CasterFilter& filter = {});

 private:
  gl::Object framebuffer_ = gl::createEmptyFramebuffer("page framebuffer", gpu::kPageTexels);
  CasterPass casterPass_;
};

}  // namespace vsm
