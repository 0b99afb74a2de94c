#include "08_caching/cached_shadows.hpp"

namespace vsm {

const gl::Hooks& CachedShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
      {"PREFIX_SUM", "07_allocation/shared_memory_prefix_sum.glsl"},
  };
  return kHooks;
}

void CachedShadows::render(const Frame& frame, const Settings& settings,
                           const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  pages_.resize(pool_.pageCount());
  load_.setBudget(pool_.pageCount(), settings.allocation.reservedPageCount);
  clipmap_.centreOnCamera(frame, settings.clipmap);
  receivers_.prepare(frame, clipmap_, settings.marking.forPool(settings.pool));
  cache_.update(frame, clipmap_, settings.cache);
  if (broken.invalidation) cache_.invalidations().clear();

  loadController_.updateLodBias(frame, clipmap_, settings.allocation, load_);
  // New in this chapter: these two passes.
  if (!broken.panning) panner_.panPages(frame, clipmap_, cache_, pages_);
  invalidator_.invalidatePages(frame, clipmap_, cache_, pages_, pool_);

  marker_.markPixels(frame, clipmap_, receivers_);
  marker_.requestPages(frame, clipmap_, receivers_, requests_);
  allocator_.listRequests(frame, clipmap_, load_, requests_, pages_);
  allocator_.allocatePages(frame, settings.allocation, requests_, pages_);
  layers_.clearDirtyPages(frame, clipmap_, cache_, pages_, dirtyPages_, pool_);
  if (cache_.usesStaticLayer())
    drawLayer(frame, dirtyPages_.staticLayer, pool_.staticLayer(), true);
  drawLayer(frame, dirtyPages_.dynamicLayer, pool_.dynamicLayer(), false);
  if (cache_.usesStaticLayer()) {  // new in this chapter
    layers_.buildHzb(frame, dirtyPages_.staticLayer, pool_.staticLayer(), pool_.staticHzb());
    if (!broken.merge) layers_.mergeLayers(frame, dirtyPages_.dynamicLayer, pool_);
  }
  projection_.project(frame, visibility, clipmap_, pages_, pool_, settings.bias);
}

void CachedShadows::drawLayer(const Frame& frame, const DirtyPageList& dirtyPages,
                              const PagePool& layer, bool staticCasters) {
  const auto isInLayer = [&](InstanceId id) {
    return (cache_.usesStaticLayer() && cache_.casters().isStatic(id)) == staticCasters;
  };
  rasteriser_.draw(frame, clipmap_, dirtyPages.readBack(), layer, isInLayer);
}

}  // namespace vsm
