#include "tests/support/paging_bench.hpp"

#include "tests/support/invariants.hpp"

namespace vsm::test {

Pages block(std::uint32_t map, int x0, int y0, int x1, int y1) {
  Pages pages;
  for (int y = y0; y <= y1; ++y) {
    for (int x = x0; x <= x1; ++x) pages.insert({map, x, y});
  }
  return pages;
}

Pages operator+(Pages a, const Pages& b) {
  a.insert(b.begin(), b.end());
  return a;
}

void PagingBench::setUp(std::vector<MapLayout> layouts, int poolPages) {
  beginFrame();
  pool.resize(poolPages);
  maps.assign(std::move(layouts), frame.camera.eye);
  physicalPages.resize(pool.pageCount());
  physicalPages.table().reserve(maps.tableEnd());
  load.setBudget(pool.pageCount(), allocation.reservedPageCount);
  loadController.updateLodBias(frame, maps, allocation, load);
}

std::size_t PagingBench::indexOf(const VirtualPage& page) const {
  return maps[page.map].tableOffset + page.y * maps[page.map].sizePages + page.x;
}

void PagingBench::allocatePages(const Pages& requested) {
  std::vector<std::uint32_t> words(gpu::kMaxMaps + maps.tableEntries() / 32);
  for (const VirtualPage& page : requested) {
    ++words[page.map];
    words[gpu::kMaxMaps + indexOf(page) / 32] |= 1U << indexOf(page) % 32;
  }
  requests.words().assign(words);
  allocator.listRequests(frame, maps, load, requests, physicalPages);
  allocator.allocatePages(frame, allocation, requests, physicalPages);
  EXPECT_EQ(findBrokenInvariant(maps, physicalPages, &requests), "");
}

Pages PagingBench::pagesWhere(const std::function<bool(const gpu::PhysicalPageMetadata&)>& test) {
  Pages pages;
  for (const gpu::PhysicalPageMetadata& page : records()) {
    if (page.owner != gpu::kNoOwner && test(page))
      pages.insert({page.owner, page.virtualPage.x, page.virtualPage.y});
  }
  return pages;
}

Pages PagingBench::readable() {
  Pages pages = resident();
  std::erase_if(pages, [&](const VirtualPage& page) {
    return (loadTableEntry(page) & gpu::kEntryReadable) == 0;
  });
  return pages;
}

std::uint32_t PagingBench::loadTableEntry(const VirtualPage& page) {
  return physicalPages.table().entries().read<std::uint32_t>(1, 4 * indexOf(page)).front();
}

}  // namespace vsm::test
