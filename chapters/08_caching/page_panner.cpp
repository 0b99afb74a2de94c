#include "08_caching/page_panner.hpp"

namespace vsm {

void PagePanner::panPages(const Frame& frame, const Maps& maps, const PageCache& cache,
                          PhysicalPages& pages) {
  if (cache.histories().empty()) return;
  const auto timer = frame.time("pan");
  histories_.assign(cache.histories());

  pages.table().reserve(maps.tableEnd());
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's entries -> their clearing
  pages.table().clear(maps);
  panPages_.use()
      .with(maps, pages)
      .bind("MapHistories", histories_)
      .dispatchOver(pages.pageCount());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // table and metadata -> invalidation, allocation
}

}  // namespace vsm
