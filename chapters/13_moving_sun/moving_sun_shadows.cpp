#include "13_moving_sun/moving_sun_shadows.hpp"

namespace vsm {

const gl::Hooks& MovingSunShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "11_open_world/select_blurred_level.glsl"},
      {"CASTER_ANIMATION", "11_open_world/wind_casters.glsl"},
      {"PREFIX_SUM", "07_allocation/shared_memory_prefix_sum.glsl"},
      {"CASTER_LAYER", "11_open_world/wind_casters.glsl"},
      {"MESH_LOD", "11_open_world/cull_lods.glsl"},
      {"SHADOW_SAMPLER", "10_smrt/map_sampler.glsl"},
      {"LEVEL_BASIS", "13_moving_sun/lagging_basis.glsl"},
  };
  return kHooks;
}

void MovingSunShadows::render(const Frame& frame, const Environment& environment,
                              const Settings& settings, const gl::Texture& visibility) {
  updateClipmaps(frame, environment, settings, visibility);
  {
    // Each clipmap invalidates its pages and requests those that it needs.
    const auto timer = frame.time("pages");
    for (ClipmapState& clipmap : clipmaps_) {
      const Frame& view = clipmap.frame;
      const Maps& maps = clipmap.maps;
      loadController_.updateLodBias(view, maps, settings.allocation, clipmap.load);
      scheduler_.releasePages(clipmap, system_);
      panner_.panPages(view, maps, clipmap.cache, system_.pages);
      invalidator_.invalidatePages(view, maps, clipmap.cache, system_.pages, system_.pool);
      wind_.invalidateWindPages(clipmap, system_);
      marker_.markPixels(view, maps, clipmap.receivers);
      translucent_.markPixels(clipmap, settings.openWorld.translucent);
      fog_.markFroxels(clipmap, environment, settings.night);
      marker_.requestPages(view, maps, clipmap.receivers, system_.requests);
      projector_.requestParents(view, maps, clipmap.receivers, clipmap.smrt, system_.requests);
      allocator_.listRequests(view, maps, clipmap.load, system_.requests, system_.pages);
    }

    // One allocation handles the requests of all clipmaps.
    prioritiser_.demoteFurtherClipmaps(frame, clipmaps_, system_);
    allocator_.allocatePages(frame, clipmaps_.adjustForViewCount(settings.allocation),
                             system_.requests, system_.pages);

    // Each clipmap draws its dirty pages.
    const LayeredPool& pool = system_.pool;
    for (ClipmapState& clipmap : clipmaps_) {
      const Frame& view = clipmap.frame;
      const Maps& maps = clipmap.maps;
      const PageCache& cache = clipmap.cache;
      const gl::ShaderInputs& inputs = clipmap.desc.hookInputs;
      layers_.clearDirtyPages(view, maps, cache, system_.pages, dirtyPages_, pool);
      maskBuilder_.buildMasks(view, maps, clipmap.receivers, cache, system_.pages, clipmap.masks);
      culler_.cullCasters(view, maps, cache, clipmap.masks, system_.pages, drawLists_, inputs);
      rasteriser_.draw(view, maps, settings.raster, drawLists_, cache, system_.pages, pool, inputs);
      if (cache.usesStaticLayer()) {
        layers_.buildHzb(view, dirtyPages_.staticLayer, pool.staticLayer(), pool.staticHzb());
        layers_.mergeLayers(view, dirtyPages_.dynamicLayer, pool);
      }
      layers_.buildHzb(view, dirtyPages_.dynamicLayer, pool.dynamicLayer(), system_.hzb);
      scheduler_.countPages(clipmap, system_);
      lagCounter_.countPages(clipmap, rotatingLights_, system_);  // new in this chapter
    }
  }

  // Each clipmap computes its light's visibility.
  for (ClipmapState& clipmap : clipmaps_) {
    const RayInputs rays{clipmap.maps,  clipmap.receivers, clipmap.smrt,
                         system_.pages, system_.pool,      system_.hzb};
    projector_.project(clipmap.frame, rays, clipmap.visibility(), clipmap.desc.hookInputs);
    translucent_.project(clipmap, system_);
    prefilter_.apply(clipmap, system_, prefilterState_);
  }
  firstPerson_.combineVisibility(clipmaps_, visibility);
  resolution_.endFrame(frame);
}

void MovingSunShadows::updateClipmaps(const Frame& frame, const Environment& environment,
                                      const Settings& settings, const gl::Texture& visibility) {
  const OpenWorldSettings& openWorld = settings.openWorld;
  const float timeBias = resolution_.beginFrame(environment, openWorld.budget);
  std::vector<ClipmapDesc> descs =
      clipmaps_.describeSun(frame, environment, settings, openWorld, timeBias);
  moon_.describeNight(environment, settings.night, descs);
  // The next call is new in this chapter.
  rotatingLights_.describeRotation(frame, environment, settings.rotation, descs);

  if (lods_.update(frame.world, settings.lods)) clipmaps_.invalidateAll();
  for (ClipmapDesc& desc : descs) lods_.addHookInputs(desc.hookInputs);

  clipmaps_.resizePool(frame, descs, settings.pool, openWorld, system_);
  clipmaps_.update(frame, descs, settings, openWorld, settings.allocation.reservedPageCount,
                   visibility, system_);
  if (!environment.isSecondView)
    prefilterState_.update(frame, openWorld.prefilter, settings.clipmap,
                           system_.pool.dynamicLayer());
}

}  // namespace vsm
