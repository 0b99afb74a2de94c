#include "14_local_lights/many_light_shadows.hpp"

namespace vsm {

const gl::Hooks& ManyLightShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
      {"PREFIX_SUM", "07_allocation/shared_memory_prefix_sum.glsl"},
      {"CASTER_LAYER", "08_caching/fixed_layer.glsl"},
      {"MESH_LOD", "09_multi_draw/full_detail.glsl"},
      {"SHADOW_SAMPLER", "10_smrt/map_sampler.glsl"},
      {"LEVEL_BASIS", "10_smrt/shared_basis.glsl"},
      {"CUSTOM_CASTERS", "14_local_lights/no_custom_casters.glsl"},
  };
  return kHooks;
}

const gl::Hooks& ManyLightShadows::getLocalLightHooks() {
  static const gl::Hooks kHooks =
      gl::overrideHooks(getHooks(), {
                                        {"SHADOW_SAMPLER", "14_local_lights/light_sampler.glsl"},
                                        {"LIGHT_SHADOW", "14_local_lights/shadow_virtual.glsl"},
                                        {"LOCAL_LIGHTS", "14_local_lights/masked_lights.glsl"},
                                    });
  return kHooks;
}

void ManyLightShadows::render(const Frame& frame, const Settings& settings,
                              const gl::Texture& visibility) {
  update(frame, settings);
  PhysicalPages& pages = system_.pages;
  const LayeredPool& pool = system_.pool;

  // The sun requests its pages, as in chapter 10.
  loadController_.updateLodBias(frame, clipmap_, settings.allocation, load_);
  panner_.panPages(frame, clipmap_, cache_, pages);
  invalidator_.invalidatePages(frame, clipmap_, cache_, pages, pool);
  marker_.markPixels(frame, clipmap_, receivers_);
  marker_.requestPages(frame, clipmap_, receivers_, system_.requests);
  projector_.requestParents(frame, clipmap_, receivers_, smrt_, system_.requests);
  allocator_.listRequests(frame, clipmap_, load_, system_.requests, pages);

  // New in this chapter: the lights add their requests, and one allocation serves both.
  if (lights_.isActive()) {
    const int rayCount = broken.dilation ? 0 : settings.smrt.rays;
    gridBuilder_.buildGrid(frame, lights_);
    lightMarker_.layOutTables(frame, lights_, system_);
    lightMarker_.markPixels(frame, settings.lights.marking, rayCount, lights_, system_);
    lightMarker_.listRequests(frame, load_, lights_, system_);
  }
  allocator_.allocatePages(frame, settings.allocation, system_.requests, pages);

  // The sun's pages are drawn and projected, as in chapter 10.
  layers_.clearDirtyPages(frame, clipmap_, cache_, pages, dirtyPages_, pool);
  maskBuilder_.buildMasks(frame, clipmap_, receivers_, cache_, pages, masks_);
  culler_.cullCasters(frame, clipmap_, cache_, masks_, pages, drawLists_);
  rasteriser_.draw(frame, clipmap_, settings.raster, drawLists_, cache_, pages, pool);
  if (cache_.usesStaticLayer()) {
    layers_.buildHzb(frame, dirtyPages_.staticLayer, pool.staticLayer(), pool.staticHzb());
    layers_.mergeLayers(frame, dirtyPages_.dynamicLayer, pool);
  }
  layers_.buildHzb(frame, dirtyPages_.dynamicLayer, pool.dynamicLayer(), system_.hzb);
  projector_.project(frame, {clipmap_, receivers_, smrt_, pages, pool, system_.hzb}, visibility);

  // New in this chapter: the lights' pages are drawn and projected, reusing the dirty page list.
  if (lights_.isActive()) {
    if (!broken.invalidation) lightUpdater_.invalidatePages(frame, lights_, system_);
    lightUpdater_.clearDirtyViewports(frame, lights_, system_, dirtyPages_.dynamicLayer);
    lightCuller_.cullCasters(frame, lights_, true, lightDrawLists_);
    lightRasteriser_.draw(frame, lights_, lightDrawLists_, system_);
    {
      const auto timer = frame.time("light merge");
      layers_.mergeLayers(frame, dirtyPages_.dynamicLayer, pool);
      layers_.buildHzb(frame, dirtyPages_.dynamicLayer, pool.dynamicLayer(), system_.hzb);
    }
    lightProjector_.projectLights(frame, lights_, system_);
  }
  if (!isVirtual_) {
    const std::uint32_t pointFaces =
        settings.method == LightMethod::Cube ? gpu::kCubeFaces : gpu::kParaboloidFaces;
    classic_.render(frame, {settings.atlas, settings.lights.tracker, settings.cache,
                            settings.pool.pages, pointFaces});
  }
}

void ManyLightShadows::update(const Frame& frame, const Settings& settings) {
  const auto poolPages = static_cast<std::uint32_t>(settings.pool.pages);
  system_.resize(poolPages);
  frame.profiler.count("pages_deferred", 0);

  isVirtual_ = settings.method == LightMethod::Virtual;
  if (isVirtual_) {
    lights_.update(frame, settings.lights, settings, poolPages, 0, system_);
  } else {
    lights_.deactivate(system_);
  }

  load_.setBudget(poolPages,
                  settings.allocation.reservedPageCount + lights_.getReservedPageCount());
  clipmap_.centreOnCamera(frame, settings.clipmap);
  receivers_.prepare(frame, clipmap_, settings.marking.forPool(settings.pool));
  masks_.selectCasters(frame.world, settings.masks, cache_);
  cache_.update(frame, clipmap_, settings.cache);
  smrt_.update(frame, settings.smrt, settings.bias);
}

gl::Hooks ManyLightShadows::getLightHooks() const {
  if (!isVirtual_) return classic_.getLightHooks();
  return lights_.isActive() ? getLocalLightHooks() : gl::Hooks();
}

void ManyLightShadows::projectLights(const Frame& frame) {
  if (!isVirtual_) return classic_.projectLights(frame);
  if (!lights_.isActive()) return;
  gridBuilder_.buildGrid(frame, lights_);
  lightProjector_.projectLights(frame, lights_, system_);
}

// Both methods bind their lights under the same names, so the active one is bound last. The sun's
// state follows them, because its ray settings have the same uniform names as the lights'.
void ManyLightShadows::bindTo(gl::Pass& pass) const {
  if (isVirtual_) {
    pass.with(classic_, lights_);
  } else {
    pass.with(lights_, classic_);
  }
  pass.with(clipmap_, receivers_, cache_, masks_, smrt_, system_, drawLists_);
}

}  // namespace vsm
