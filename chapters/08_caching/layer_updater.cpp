#include "08_caching/layer_updater.hpp"

namespace vsm {

void LayerUpdater::clearDirtyPages(const Frame& frame, const Maps& maps, const PageCache& cache,
                                   PhysicalPages& pages, LayeredDirtyPages& dirtyPages,
                                   const LayeredPool& pool) {
  if (cache.usesStaticLayer()) {
    clearer_.listDirtyPages(frame, maps, pages, dirtyPages.staticLayer, gpu::kStaticLayer,
                            "pages_drawn_static");
    clearer_.clearPages(frame, dirtyPages.staticLayer, pool.staticLayer());
  }
  clearer_.listDirtyPages(frame, maps, pages, dirtyPages.dynamicLayer);
  clearer_.clearPages(frame, dirtyPages.dynamicLayer, pool.dynamicLayer());
}

void LayerUpdater::buildHzb(const Frame& frame, const DirtyPageList& dirtyPages,
                            const PagePool& layer, const PageHzb& hzb) {
  const auto timer = frame.time("depth bounds");  // the HZB's name in the statistics
  buildHzb_.use().with(dirtyPages, layer, hzb).dispatchIndirect(dirtyPages.buffer());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the HZB -> the passes that test against it
}

void LayerUpdater::mergeLayers(const Frame& frame, const DirtyPageList& dirtyPages,
                               const LayeredPool& pool) {
  const auto timer = frame.time("merge");
  mergeLayers_.use()
      .with(frame.profiler, dirtyPages, pool)
      .set("mergedCounter", frame.profiler.counter("pages_merged"))
      .dispatchIndirect(dirtyPages.buffer());
  // Merged texels -> the passes that sample them, and the next frame's clearing.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

}  // namespace vsm
