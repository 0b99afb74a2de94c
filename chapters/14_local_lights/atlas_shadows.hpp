// The classic method, and the baseline: every face of every light is one tile of an atlas.
#pragma once

#include "14_local_lights/depth_atlas.hpp"
#include "14_local_lights/light_passes.hpp"

namespace vsm {

class AtlasShadows {
 public:
  struct Options {
    AtlasSettings atlas;
    TrackerSettings tracker;
    CacheSettings cache;
    int poolPages = 0;  ///< The atlas has as many texels as a pool of this size.
    std::uint32_t pointFaces = gpu::kCubeFaces;
  };

  /// `hooks` is the chapter's table for local lights.
  explicit AtlasShadows(const gl::Hooks& hooks);

  void render(const Frame& frame, const Options& options);

  /// Computes the visibility masks for another camera, without redrawing the atlas.
  void projectLights(const Frame& frame);

  /// Returns one report for each light slot. It waits for the GPU.
  std::vector<LightReport> readReports() const { return lights_.readReports("in the atlas"); }

  gl::Hooks getLightHooks() const { return lights_.isActive() ? hooks_ : gl::Hooks(); }
  void bindTo(gl::Pass& pass) const { pass.with(lights_, atlas_); }

 private:
  void drawLayer(const Frame& frame, std::uint32_t layer, bool isCached);

  gl::Hooks hooks_;
  LocalLights lights_;
  LightDrawLists drawLists_;
  DepthAtlas atlas_;

  LightCuller culler_{hooks_};
  AtlasRasteriser rasteriser_{hooks_};
  LightGridBuilder gridBuilder_;
  LightProjector projector_{hooks_};
};

}  // namespace vsm
