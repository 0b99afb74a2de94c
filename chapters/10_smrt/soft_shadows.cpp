#include "10_smrt/soft_shadows.hpp"

namespace vsm {

const gl::Hooks& SoftShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
      {"PREFIX_SUM", "07_allocation/shared_memory_prefix_sum.glsl"},
      {"CASTER_LAYER", "08_caching/fixed_layer.glsl"},
      {"MESH_LOD", "09_multi_draw/full_detail.glsl"},
      {"SHADOW_SAMPLER", "10_smrt/map_sampler.glsl"},
      {"LEVEL_BASIS", "10_smrt/shared_basis.glsl"},
  };
  return kHooks;
}

void SoftShadows::render(const Frame& frame, const Settings& settings,
                         const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  pages_.resize(pool_.pageCount());
  load_.setBudget(pool_.pageCount(), settings.allocation.reservedPageCount);
  clipmap_.centreOnCamera(frame, settings.clipmap);
  receivers_.prepare(frame, clipmap_, settings.marking.forPool(settings.pool));
  masks_.selectCasters(frame.world, settings.masks, cache_);
  cache_.update(frame, clipmap_, settings.cache);
  smrt_.update(frame, settings.smrt, settings.bias);  // new in this chapter, as is the next
  hzb_.reserve(pool_.pageCount());

  loadController_.updateLodBias(frame, clipmap_, settings.allocation, load_);
  panner_.panPages(frame, clipmap_, cache_, pages_);
  invalidator_.invalidatePages(frame, clipmap_, cache_, pages_, pool_);
  marker_.markPixels(frame, clipmap_, receivers_);
  marker_.requestPages(frame, clipmap_, receivers_, requests_);
  if (!broken.parents)  // new in this chapter
    projector_.requestParents(frame, clipmap_, receivers_, smrt_, requests_);
  allocator_.listRequests(frame, clipmap_, load_, requests_, pages_);
  allocator_.allocatePages(frame, settings.allocation, requests_, pages_);
  layers_.clearDirtyPages(frame, clipmap_, cache_, pages_, dirtyPages_, pool_);
  maskBuilder_.buildMasks(frame, clipmap_, receivers_, cache_, pages_, masks_);
  culler_.cullCasters(frame, clipmap_, cache_, masks_, pages_, drawLists_);
  rasteriser_.draw(frame, clipmap_, settings.raster, drawLists_, cache_, pages_, pool_);
  if (cache_.usesStaticLayer()) {
    layers_.buildHzb(frame, dirtyPages_.staticLayer, pool_.staticLayer(), pool_.staticHzb());
    layers_.mergeLayers(frame, dirtyPages_.dynamicLayer, pool_);
  }

  // New in this chapter: the dynamic layer's HZB, and the projection by SMRT.
  if (!broken.bounds) layers_.buildHzb(frame, dirtyPages_.dynamicLayer, pool_.dynamicLayer(), hzb_);
  projector_.project(frame, {clipmap_, receivers_, smrt_, pages_, pool_, hzb_}, visibility);
}

}  // namespace vsm
