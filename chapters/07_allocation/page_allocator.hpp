// Allocates physical pages to requested virtual pages, on the GPU. A virtual page stays resident
// until it is evicted or its age exceeds AllocationSettings::maxAge.
#pragma once

#include "06_marking/page_requests.hpp"
#include "07_allocation/physical_pages.hpp"

namespace vsm {

class PageAllocator {
 public:
  explicit PageAllocator(const gl::Hooks& hooks);

  /// Appends the requests of `maps` to the request list in `pages`. If they exceed the page budget
  /// in `load`, overflow handling first replaces fine requests in `requests` by coarser ones.
  void listRequests(const Frame& frame, const Maps& maps, PoolLoad& load, PageRequests& requests,
                    PhysicalPages& pages);

  /// Consumes the request list. Afterward each listed page is readable in the page table, and dirty
  /// if it is newly allocated.
  void allocatePages(const Frame& frame, const AllocationSettings& settings,
                     const PageRequests& requests, PhysicalPages& pages);

 private:
  gl::Program handleOverflow_, listRequests_, sortPool_, assignPages_;
};

}  // namespace vsm
