// The bench with an allocator on it, fed with requests written by hand.
#pragma once

#include <set>

#include "07_allocation/allocated_shadows.hpp"
#include "tests/support/bench.hpp"

namespace vsm::test {

using Pages = std::set<VirtualPage>;

/// The pages of `map` from (x0, y0) to (x1, y1), both included.
Pages block(std::uint32_t map, int x0, int y0, int x1, int y1);
Pages operator+(Pages a, const Pages& b);

class PagingBench : public Bench {
 protected:
  /// Starts a frame with these maps and a pool of this size.
  void setUp(std::vector<MapLayout> layouts, int poolPages = 16);

  /// Runs allocation, and then checks that table and records agree and no page has two owners.
  void allocatePages(const Pages& requested);

  std::vector<gpu::PhysicalPageMetadata> records() {
    return physicalPages.metadata().read<gpu::PhysicalPageMetadata>(physicalPages.pageCount());
  }
  /// The virtual pages whose records pass `test`.
  Pages pagesWhere(const std::function<bool(const gpu::PhysicalPageMetadata&)>& test);
  Pages resident() {
    return pagesWhere([](const gpu::PhysicalPageMetadata&) { return true; });
  }
  Pages readable();
  std::uint32_t loadTableEntry(const VirtualPage& page);
  std::uint32_t physicalOf(const VirtualPage& page) { return loadTableEntry(page) & 0xffff; }

  Maps maps;
  PagePool pool;
  PageRequests requests;
  PoolLoad load;
  PhysicalPages physicalPages;
  PoolLoadController loadController;
  PageAllocator allocator{AllocatedShadows::getHooks()};
  AllocationSettings allocation;

 private:
  std::size_t indexOf(const VirtualPage& page) const;
};

}  // namespace vsm::test
