#include "09_multi_draw/gpu_driven_shadows.hpp"

namespace vsm {

const gl::Hooks& GpuDrivenShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
      {"PREFIX_SUM", "07_allocation/shared_memory_prefix_sum.glsl"},
      {"CASTER_LAYER", "08_caching/fixed_layer.glsl"},
      {"MESH_LOD", "09_multi_draw/full_detail.glsl"},
  };
  return kHooks;
}

void GpuDrivenShadows::render(const Frame& frame, const Settings& settings,
                              const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  pages_.resize(pool_.pageCount());
  load_.setBudget(pool_.pageCount(), settings.allocation.reservedPageCount);
  clipmap_.centreOnCamera(frame, settings.clipmap);
  receivers_.prepare(frame, clipmap_, settings.marking.forPool(settings.pool));
  masks_.selectCasters(frame.world, settings.masks, cache_);  // new in this chapter
  cache_.update(frame, clipmap_, settings.cache);
  if (broken.clipping) drawLists_.limitRects(0);

  loadController_.updateLodBias(frame, clipmap_, settings.allocation, load_);
  panner_.panPages(frame, clipmap_, cache_, pages_);
  invalidator_.invalidatePages(frame, clipmap_, cache_, pages_, pool_);
  marker_.markPixels(frame, clipmap_, receivers_);
  marker_.requestPages(frame, clipmap_, receivers_, requests_);
  allocator_.listRequests(frame, clipmap_, load_, requests_, pages_);
  allocator_.allocatePages(frame, settings.allocation, requests_, pages_);
  layers_.clearDirtyPages(frame, clipmap_, cache_, pages_, dirtyPages_, pool_);

  // New in this chapter: these three passes.
  maskBuilder_.buildMasks(frame, clipmap_, receivers_, cache_, pages_, masks_);
  culler_.cullCasters(frame, clipmap_, cache_, masks_, pages_, drawLists_);
  rasteriser_.draw(frame, clipmap_, settings.raster, drawLists_, cache_, pages_, pool_);

  if (cache_.usesStaticLayer()) {
    layers_.buildHzb(frame, dirtyPages_.staticLayer, pool_.staticLayer(), pool_.staticHzb());
    layers_.mergeLayers(frame, dirtyPages_.dynamicLayer, pool_);
  }
  projection_.project(frame, visibility, clipmap_, pages_, pool_, settings.bias);
}

}  // namespace vsm
