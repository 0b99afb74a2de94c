// The settings and the data of shadow-map ray tracing (SMRT). The marcher is
// shaders/10_smrt/march.glsl.
#pragma once

#include "07_allocation/physical_pages.hpp"
#include "09_multi_draw/command_list.hpp"
#include "09_multi_draw/receiver_masks.hpp"

namespace vsm {

struct SmrtSettings {
  int rays = 7;
  int steps = 8;
  float screenRay = 0.015f;
  int denoiseRadius = 2;

  bool operator==(const SmrtSettings&) const = default;
  void declare(SettingList& list) {
    list.add(rays,
             {"smrt.rays", "Rays for a pixel in the penumbra. 0 is a hard shadow.", 0, 64, 0, 14});
    list.add(steps, {"smrt.steps", "Maximum sample count along one ray.", 1, 32, {}, 12});
    list.add(screenRay, {"smrt.screen_ray",
                         "Length of the screen ray, as a fraction of view distance.", 0, 0.1});
    list.add(
        denoiseRadius,
        {"smrt.smooth", "Radius, in pixels, of the spatial denoiser within a penumbra.", 0, 4});
  }
};

/// The settings of chapters 04 to 10 together. Every later chapter's settings start with these.
struct SoftShadowSettings {
  ClipmapSettings clipmap;
  MarkingSettings marking;
  PoolSettings pool;
  BiasSettings bias;
  AllocationSettings allocation;
  CacheSettings cache;
  RasterSettings raster;
  MaskSettings masks;
  SmrtSettings smrt;

  void declare(SettingList& list) {
    list.include(clipmap, marking, pool, bias, allocation, cache, raster, masks, smrt);
  }
};

/// The parameters of one light's rays, and the raw samples that tracing passes to the denoiser.
class SmrtState {
 public:
  /// Call it once a frame.
  void update(const Frame& frame, const SmrtSettings& settings, const BiasSettings& bias);

  const SmrtSettings& settings() const { return settings_; }
  void bindTo(gl::Pass& pass) const;

 private:
  SmrtSettings settings_;
  BiasSettings bias_;
  gl::Texture rawSamples_;
  float sceneRayLengthMetres_ = 0;
  float maxRayOffsetMetres_ = 0;
};

}  // namespace vsm
