// Moves the page table entries of cached pages when their maps follow the camera.
#pragma once

#include "08_caching/page_cache.hpp"

namespace vsm {

class PagePanner {
 public:
  explicit PagePanner(const gl::Hooks& hooks) : panPages_("08_caching/pan_pages.comp", hooks) {}

  /// Afterward each page has the entry of its new virtual address, or is free if it has none.
  void panPages(const Frame& frame, const Maps& maps, const PageCache& cache, PhysicalPages& pages);

 private:
  gl::StreamBuffer histories_{"map histories"};
  gl::Program panPages_;
};

}  // namespace vsm
