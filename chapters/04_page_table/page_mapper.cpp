#include "04_page_table/page_mapper.hpp"

#include <set>

namespace vsm {

std::vector<gpu::MappedPage> PageMapper::map(const Frame& frame, const Maps& maps,
                                             std::vector<VirtualPage> requested, PageTable& table,
                                             PagePool& pool) {
  const auto timer = frame.time("map");
  const std::size_t allocatedCount = std::min<std::size_t>(requested.size(), pool.pageCount());
  frame.profiler.count("pages_requested", requested.size());
  frame.profiler.count("pages_unserved", requested.size() - allocatedCount);
  frame.profiler.count("pages_drawn", allocatedCount);
  requested.resize(allocatedCount);

  // Release the pages that are not requested in this frame.
  const std::set<VirtualPage> requestedSet(requested.begin(), requested.end());
  std::erase_if(physicalPages_, [&](const auto& mapping) {
    return !requestedSet.contains(mapping.first) || mapping.second >= pool.pageCount();
  });
  std::vector<bool> isAllocated(pool.pageCount());
  for (const auto& [page, physical] : physicalPages_) isAllocated[physical] = true;

  // Allocate the lowest free physical page to each new page.
  std::vector<gpu::MappedPage> pages;
  std::uint32_t nextFree = 0;
  for (const VirtualPage& page : requested) {
    if (!physicalPages_.contains(page)) {
      while (isAllocated[nextFree]) ++nextFree;
      physicalPages_[page] = nextFree++;
    }
    pages.push_back({{page.x, page.y}, page.map, physicalPages_[page]});
  }

  table.assign(maps, pages);
  pool.clear(pages);
  return pages;
}

}  // namespace vsm
