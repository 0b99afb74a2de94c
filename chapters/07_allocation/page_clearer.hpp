// Lists the dirty pages that are requested, and clears their texels.
#pragma once

#include "07_allocation/physical_pages.hpp"
#include "common/gl/program.hpp"

namespace vsm {

class PageClearer {
 public:
  /// Lists the pages of `maps` that are requested and are dirty in `layer`, and adds their count to
  /// the statistic `counter`. It resets their dirty flags, so the caller must clear and draw them
  /// in this frame.
  void listDirtyPages(const Frame& frame, const Maps& maps, PhysicalPages& pages,
                      DirtyPageList& dirtyPages, std::uint32_t layer = gpu::kDynamicLayer,
                      std::string_view counter = "pages_drawn");

  void clearPages(const Frame& frame, const DirtyPageList& dirtyPages, const PagePool& pool);

 private:
  gl::Program listDirtyPages_{"07_allocation/list_dirty_pages.comp"};
  gl::Program clearPages_{"07_allocation/clear_pages.comp"};
};

}  // namespace vsm
