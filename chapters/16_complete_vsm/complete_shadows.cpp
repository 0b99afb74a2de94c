#include "16_complete_vsm/complete_shadows.hpp"

namespace vsm {

// `#include HOOK` in a shader includes the file that this table names. All shader paths are
// relative to shaders/.
const gl::Hooks& CompleteShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "15_compute_raster/map_uniform_block.glsl"},
      {"MAP_SELECTION", "11_open_world/select_blurred_level.glsl"},
      {"CASTER_ANIMATION", "11_open_world/wind_casters.glsl"},
      {"PREFIX_SUM", "15_compute_raster/subgroup_prefix_sum.glsl"},
      {"CASTER_LAYER", "11_open_world/wind_casters.glsl"},
      {"SHADOW_SAMPLER", "15_compute_raster/clipmap_sampler.glsl"},
      {"LEVEL_BASIS", "13_moving_sun/lagging_basis.glsl"},
      {"CUSTOM_CASTERS", "14_local_lights/no_custom_casters.glsl"},
      {"VIEW_CULLING", "15_compute_raster/clipmap_culling.glsl"},
      {"VIEW_RASTER", "15_compute_raster/clipmap_raster.glsl"},
      {"VIEW_TARGETS", "15_compute_raster/clipmap_raster.glsl"},
  };
  return kHooks;
}

const gl::Hooks& CompleteShadows::getLocalLightHooks() {
  static const gl::Hooks kHooks =
      gl::overrideHooks(getHooks(), {
                                        {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
                                        {"SHADOW_SAMPLER", "14_local_lights/light_sampler.glsl"},
                                        {"LIGHT_SHADOW", "14_local_lights/shadow_virtual.glsl"},
                                        {"LOCAL_LIGHTS", "14_local_lights/masked_lights.glsl"},
                                        {"VIEW_CULLING", "16_complete_vsm/light_culling.glsl"},
                                        {"VIEW_RASTER", "16_complete_vsm/light_raster.glsl"},
                                        {"VIEW_TARGETS", "16_complete_vsm/light_targets.glsl"},
                                    });
  return kHooks;
}

void CompleteShadows::render(const Frame& frame, const Environment& environment,
                             const Settings& settings, const gl::Texture& visibility) {
  update(frame, environment, settings, visibility);
  const bool hasLights = lights_.isActive() && !environment.isSecondView;
  if (hasLights) {
    gridBuilder_.buildGrid(frame, lights_);
    lightMarker_.layOutTables(frame, lights_, system_);
    lightMarker_.markPixels(frame, settings.lights.marking, settings.smrt.rays, lights_, system_);
  }
  {  // Every clipmap and light lists its requests, and one allocation serves them all.
    const auto timer = frame.time("pages");
    bool hasRequests = hasLights;
    for (ClipmapState& clipmap : clipmaps_) {
      ConvergenceDetector& convergence = convergence_.at(clipmap.desc.id);
      loadController_.updateLodBias(frame, clipmap.maps, settings.allocation, clipmap.load);
      scheduler_.releasePages(clipmap, system_);
      marker_.panPages(clipmap, system_);
      invalidator_.invalidatePages(frame, clipmap.maps, clipmap.cache, system_.pages, system_.pool);
      wind_.invalidateWindPages(clipmap, system_);
      convergence.update(clipmap, currentSettingsVersion_);
      if (convergence.isConverged()) continue;
      marker_.markPixels(clipmap, system_);
      translucent_.markPixels(clipmap, settings.openWorld.translucent);
      fog_.markFroxels(clipmap, environment, settings.night);
      allocator_.listRequests(clipmap, convergence, system_);
      hasRequests = true;
    }
    if (hasLights)
      lightMarker_.listRequests(frame, clipmaps_.find(kMainClipmap)->load, lights_, system_);
    if (hasRequests) prioritiser_.demoteFurtherClipmaps(frame, clipmaps_, system_);
    const AllocationSettings allocation = clipmaps_.adjustForViewCount(settings.allocation);
    if (hasRequests) allocator_.allocatePages(frame, allocation, system_);
  }
  if (hasLights) {  // The local lights draw their dirty pages and tiles.
    const DrawInputs inputs = getLightDrawInputs(frame, settings);
    lightUpdater_.invalidatePages(frame, lights_, system_);
    lightUpdater_.clearDirtyViewports(frame, lights_, system_, dirtyPages_);
    resetLightWork(inputs);
    lightCuller_.cullClusters(inputs);
    lightRasteriser_.drawMainPass(inputs);
    lightRasteriser_.drawPostPass(inputs);
  }
  {  // Each clipmap draws its dirty pages, with the same lists.
    const auto timer = frame.time("pages");
    for (ClipmapState& clipmap : clipmaps_) {
      if (ConvergenceDetector& convergence = convergence_.at(clipmap.desc.id);
          !convergence.isConverged()) {
        const DrawInputs inputs = getDrawInputs(clipmap, settings);
        clearer_.listDirtyPages(inputs, convergence);
        maskBuilder_.buildMasks(clipmap.frame, clipmap.maps, clipmap.receivers, clipmap.cache,
                                system_.pages, clipmap.masks);
        clearer_.clearPages(inputs);
        culler_.cullClusters(inputs);
        rasteriser_.drawMainPass(inputs);
        rasteriser_.drawPostPass(inputs);
      }
      scheduler_.countPages(clipmap, system_);
      lagCounter_.countPages(clipmap, rotatingLights_, system_);
    }
  }
  for (ClipmapState& clipmap : clipmaps_) {  // Projection computes each light's visibility.
    projector_.projectClipmap(clipmap, settings.classification, system_, screenTiles_);
    translucent_.project(clipmap, system_);
    prefilter_.apply(clipmap, system_, prefilterState_);
  }
  firstPerson_.combineVisibility(clipmaps_, visibility);
  if (hasLights) lightProjector_.projectLights(frame, lights_, system_);
  resolution_.endFrame(frame);
}

void CompleteShadows::update(const Frame& frame, const Environment& environment,
                             const Settings& settings, const gl::Texture& visibility) {
  const OpenWorldSettings& openWorld = settings.openWorld;
  const float timeBias = resolution_.beginFrame(environment, openWorld.budget);
  currentSettingsVersion_ = settingsVersion_.update(settings);

  // The sun, the first-person casters, the moon and a second view are each one ClipmapDesc.
  std::vector<ClipmapDesc> descs =
      clipmaps_.describeSun(frame, environment, settings, openWorld, timeBias);
  moon_.describeNight(environment, settings.night, descs);
  rotatingLights_.describeRotation(frame, environment, settings.rotation, descs);
  for (ClipmapDesc& desc : descs) desc.bias.normalTexels += settings.clusters.extraBiasTexels();
  clipmaps_.resizePool(frame, descs, settings.pool, openWorld, system_);

  // Pages that were drawn with another level of detail or another rasteriser are not kept.
  const bool detailChanged = scene_.update(frame.world, settings.clusters);
  if (rasterConfig_.update(frame.world, settings.paths, settings.raster) || detailChanged) {
    clipmaps_.invalidateAll();
    lights_.invalidateAll();
  }
  work_.reserve(frame.world, scene_, rasterConfig_, system_.pool.pageCount());

  // The local lights reserve their minimum number of pages, and the sun may request the rest.
  if (!environment.isSecondView) {
    lights_.update(frame, settings.lights, settings, clipmaps_.mainPageCount(), timeBias, system_);
    lights_.bias.normalTexels += settings.clusters.extraBiasTexels();
    prefilterState_.update(frame, openWorld.prefilter, settings.clipmap,
                           system_.pool.dynamicLayer());
  }
  const std::uint32_t reservedPages =
      settings.allocation.reservedPageCount + lights_.getReservedPageCount();
  clipmaps_.update(frame, descs, settings, openWorld, reservedPages, visibility, system_);
}

namespace {

ShadowViewKind describeClipmapViews(const CustomCasters* customCasters) {
  return {gl::overrideHooks(CompleteShadows::getHooks(),
                            customCasters ? customCasters->hooks : gl::Hooks())};
}

ShadowViewKind describeLightViews(const CustomCasters* customCasters) {
  return {.hooks = gl::overrideHooks(CompleteShadows::getLocalLightHooks(),
                                     customCasters ? customCasters->hooks : gl::Hooks()),
          .timerPrefix = "light ",
          .compile = gl::Compile::OnFirstUse,
          .vertexShader = "16_complete_vsm/draw_light_cluster.vert",
          .fragmentShader = "14_local_lights/draw_viewports.frag",
          .framebufferTexels = gpu::kLightFramebufferTexels,
          .isPerspective = true};
}

}  // namespace

CompleteShadows::CompleteShadows(const CustomCasters* customCasters)
    : customCasters_(customCasters),
      culler_(describeClipmapViews(customCasters)),
      rasteriser_(describeClipmapViews(customCasters)),
      lightCuller_(describeLightViews(customCasters)),
      lightRasteriser_(describeLightViews(customCasters)) {}

// Only a page that has been drawn before has an HZB for the main pass to test against. So occlusion
// is tested only in a frame that invalidates pages.
DrawInputs CompleteShadows::getDrawInputs(const ClipmapState& clipmap, const Settings& settings) {
  return {clipmap.frame,
          clipmap,
          clipmap.cache.casters(),
          clipmap.cache.usesStaticLayer(),
          settings.clusters.occlusion && clipmap.cache.invalidated(),
          scene_,
          rasterConfig_,
          system_,
          dirtyPages_,
          work_,
          customCasters_ ? &customCasters_->inputs : nullptr};
}

DrawInputs CompleteShadows::getLightDrawInputs(const Frame& frame, const Settings& settings) {
  const Invalidations& changes = lights_.maps.changes();
  return {frame,
          lights_,
          lights_.maps.casters(),
          true,
          settings.clusters.occlusion && changes && !changes->empty(),
          scene_,
          rasterConfig_,
          system_,
          dirtyPages_,
          work_,
          customCasters_ ? &customCasters_->inputs : nullptr};
}

void CompleteShadows::resetLightWork(const DrawInputs& inputs) {
  resetLightWork_.use().with(inputs).dispatchGroups(1);
  // The bins and the lists -> culling and drawing, and the lists' heads -> their dispatches.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void CompleteShadows::projectLights(const Frame& frame) {
  if (!lights_.isActive()) return;
  gridBuilder_.buildGrid(frame, lights_);
  lightProjector_.projectLights(frame, lights_, system_);
}

void CompleteShadows::bindTo(gl::Pass& pass) const {
  // The lights and the sun share the names of the ray settings, and the views show the sun's.
  pass.with(lights_, clipmaps_, system_, dirtyPages_, scene_, work_, rasteriser_, prefilterState_);
  moon_.bindTo(pass, clipmaps_);

  // A converged main clipmap draws nothing, so the list of visible clusters may be another view's.
  if (convergence_.at(kMainClipmap).isConverged()) pass.set("visibleClusterCapacity", 0U);
}

}  // namespace vsm
