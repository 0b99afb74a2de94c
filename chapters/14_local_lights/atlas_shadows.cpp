#include "14_local_lights/atlas_shadows.hpp"

namespace vsm {

AtlasShadows::AtlasShadows(const gl::Hooks& hooks)
    : hooks_(gl::overrideHooks(hooks, {{"LIGHT_SHADOW", "14_local_lights/shadow_atlas.glsl"}})) {}

void AtlasShadows::render(const Frame& frame, const Options& options) {
  if (frame.world.lights().slots().empty()) return lights_.updateMaps(frame, {});

  atlas_.update(options.poolPages, options.atlas);
  lights_.updateMaps(frame,
                     {options.tracker, options.cache, atlas_.getCapacity(), options.pointFaces});
  if (options.cache.enabled) drawLayer(frame, gpu::kStaticLayer, true);
  drawLayer(frame, gpu::kDynamicLayer, options.cache.enabled);
  projectLights(frame);
}

void AtlasShadows::drawLayer(const Frame& frame, std::uint32_t layer, bool isCached) {
  rasteriser_.listDirtyTiles(frame, layer, lights_);
  culler_.cullCasters(frame, lights_, isCached, drawLists_);
  rasteriser_.draw(frame, lights_, drawLists_, atlas_, layer,
                   isCached && layer == gpu::kDynamicLayer);
}

void AtlasShadows::projectLights(const Frame& frame) {
  if (!lights_.isActive()) return;
  gridBuilder_.buildGrid(frame, lights_);
  projector_.projectLights(frame, lights_, atlas_);
}

}  // namespace vsm
