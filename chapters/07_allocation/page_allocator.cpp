#include "07_allocation/page_allocator.hpp"

namespace vsm {

PageAllocator::PageAllocator(const gl::Hooks& hooks)
    : handleOverflow_("07_allocation/handle_overflow.comp", hooks),
      listRequests_("07_allocation/list_requests.comp", hooks),
      sortPool_("07_allocation/sort_pool.comp", hooks),
      assignPages_("07_allocation/assign_pages.comp", hooks) {}

void PageAllocator::listRequests(const Frame& frame, const Maps& maps, PoolLoad& load,
                                 PageRequests& requests, PhysicalPages& pages) {
  const auto timer = frame.time("allocate");
  pages.table().reserve(maps.tableEnd());
  handleOverflow_.use()
      .with(frame.profiler, maps, load, requests, pages)
      .set("requestedCounter", frame.profiler.counter("pages_requested"))
      .set("unservedCounter", frame.profiler.counter("pages_unserved"))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the remaining requests -> their list

  listRequests_.use().with(maps, requests, pages).dispatchGroups(maps.size());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the list -> allocation
}

void PageAllocator::allocatePages(const Frame& frame, const AllocationSettings& settings,
                                  const PageRequests& requests, PhysicalPages& pages) {
  const auto timer = frame.time("allocate");
  sortPool_.use()
      .with(requests, pages)
      .set("maxAge", static_cast<unsigned>(settings.maxAge))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // candidates, metadata and table -> assignment

  assignPages_.use()
      .with(frame.profiler, pages)
      .set("newCounter", frame.profiler.counter("pages_new"))
      .set("evictedCounter", frame.profiler.counter("pages_evicted"))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // metadata and table -> clearing and drawing
}

}  // namespace vsm
