#include "07_allocation/page_clearer.hpp"

namespace vsm {

void PageClearer::listDirtyPages(const Frame& frame, const Maps& maps, PhysicalPages& pages,
                                 DirtyPageList& dirtyPages, std::uint32_t layer,
                                 std::string_view counter) {
  const auto timer = frame.time("collect");
  dirtyPages.reset(pages.pageCount());
  listDirtyPages_.use()
      .with(frame.profiler, maps, pages, dirtyPages)
      .set("layer", layer)
      .set("drawnCounter", frame.profiler.counter(counter))
      .dispatchOver(pages.pageCount());
  // The list -> the shaders that read it, and its length -> their indirect dispatches.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void PageClearer::clearPages(const Frame& frame, const DirtyPageList& dirtyPages,
                             const PagePool& pool) {
  const auto timer = frame.time("clear");
  clearPages_.use().with(dirtyPages, pool).dispatchIndirect(dirtyPages.buffer());
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);  // cleared texels -> the casters' atomics
}

}  // namespace vsm
