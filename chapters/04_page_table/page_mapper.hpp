// Allocates physical pages to virtual pages, on the CPU. Chapter 07 does this on the GPU.
#pragma once

#include <map>

#include "04_page_table/page_storage.hpp"

namespace vsm {

class PageMapper {
 public:
  /// Maps exactly the `requested` pages, and clears them for drawing. A page that is already mapped
  /// keeps its physical page. If the pool is too small, the last requests are dropped.
  std::vector<gpu::MappedPage> map(const Frame& frame, const Maps& maps,
                                   std::vector<VirtualPage> requested, PageTable& table,
                                   PagePool& pool);

 private:
  std::map<VirtualPage, std::uint32_t> physicalPages_;
};

}  // namespace vsm
