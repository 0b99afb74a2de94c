#include "15_compute_raster/clustered_shadows.hpp"

namespace vsm {

const gl::Hooks& ClusteredShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "15_compute_raster/map_uniform_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
      {"PREFIX_SUM", "15_compute_raster/subgroup_prefix_sum.glsl"},
      {"CASTER_LAYER", "08_caching/fixed_layer.glsl"},
      {"SHADOW_SAMPLER", "15_compute_raster/clipmap_sampler.glsl"},
      {"LEVEL_BASIS", "10_smrt/shared_basis.glsl"},
      {"CUSTOM_CASTERS", "14_local_lights/no_custom_casters.glsl"},
      {"VIEW_CULLING", "15_compute_raster/clipmap_culling.glsl"},
      {"VIEW_RASTER", "15_compute_raster/clipmap_raster.glsl"},
      {"VIEW_TARGETS", "15_compute_raster/clipmap_raster.glsl"},
  };
  return kHooks;
}

void ClusteredShadows::render(const Frame& frame, const Settings& settings,
                              const gl::Texture& visibility) {
  ClipmapState& clipmap = update(frame, settings, visibility);
  const PageCache& cache = clipmap.cache;
  {
    const auto timer = frame.time("pages");
    loadController_.updateLodBias(frame, clipmap.maps, settings.allocation, clipmap.load);
    marker_.panPages(clipmap, system_);
    invalidator_.invalidatePages(frame, clipmap.maps, clipmap.cache, system_.pages, system_.pool);

    convergence_.update(clipmap, settingsVersion_.update(settings));
    if (!convergence_.isConverged()) {
      marker_.markPixels(clipmap, system_);
      allocator_.listRequests(clipmap, convergence_, system_);
      allocator_.allocatePages(frame, settings.allocation, system_);

      // Only a page that has been drawn before has an HZB for the main pass's occlusion test.
      const bool testsOcclusion = settings.clusters.occlusion && cache.invalidated();
      const DrawInputs inputs{frame,          clipmap, cache.casters(), cache.usesStaticLayer(),
                              testsOcclusion, scene_,  rasterConfig_,   system_,
                              dirtyPages_,    work_};
      clearer_.listDirtyPages(inputs, convergence_);
      maskBuilder_.buildMasks(frame, clipmap.maps, clipmap.receivers, cache, system_.pages,
                              clipmap.masks);
      clearer_.clearPages(inputs);
      culler_.cullClusters(inputs);
      rasteriser_.drawMainPass(inputs);
      if (!broken.postPass) rasteriser_.drawPostPass(inputs);
    }
  }
  projector_.projectClipmap(clipmap, settings.classification, system_, screenTiles_);
}

ClipmapState& ClusteredShadows::update(const Frame& frame, const Settings& settings,
                                       const gl::Texture& visibility) {
  frame.profiler.count("pages_deferred", 0);  // this chapter never defers a page
  ClipmapDesc desc(frame.sun, settings);
  if (!broken.lodBias) desc.bias.normalTexels += settings.clusters.extraBiasTexels();
  if (!clipmap_) clipmap_ = std::make_unique<ClipmapState>(frame, desc);

  const auto poolPages = static_cast<std::uint32_t>(settings.pool.pages);
  clipmap_->load.setBudget(poolPages, settings.allocation.reservedPageCount);
  clipmap_->update(frame, desc, settings, poolPages, &visibility);
  system_.resize(poolPages);
  system_.reserveTable(clipmap_->maps.tableEnd());

  if (scene_.update(frame.world, settings.clusters)) clipmap_->cache.invalidateAll();
  if (rasterConfig_.update(frame.world, settings.paths, settings.raster))
    clipmap_->cache.invalidateAll();
  work_.reserve(frame.world, scene_, rasterConfig_, poolPages);
  return *clipmap_;
}

void ClusteredShadows::bindTo(gl::Pass& pass) const {
  if (clipmap_) pass.with(*clipmap_);
  pass.with(system_, dirtyPages_, scene_, work_, rasteriser_);
}

}  // namespace vsm
