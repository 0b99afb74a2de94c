// What a day-night cycle adds to the shadows: a second directional light, and volumetric fog as a
// receiver of both lights.
#pragma once

#include "11_open_world/clipmap_set.hpp"

namespace vsm {

constexpr std::uint32_t kMoonClipmap = 3;

struct NightSettings {
  float moonLodBias = 1;
  bool markFog = true;

  void declare(SettingList& list) {
    list.add(moonLodBias,
             {"moon.lod_bias",
              "LOD bias, in clipmap levels, added for the moon. Each level halves the resolution.",
              -2, 6});
    list.add(markFog,
             {"marking.air",
              "Froxels of the volumetric fog request pages for the light shafts. If false, the "
              "shafts read the pages that surfaces request, and fall back to the coarse pages."});
  }
};

/// Returns 0 while the moon's shadows would be invisible, rising to 1 when the moon is above the
/// horizon and twilight has ended.
float getMoonShadowWeight(const Sun& sun, const Sun& moon);

class Moon {
 public:
  /// `descs` describes the sun's clipmaps. This raises their LOD bias while the sun is below the
  /// horizon, and inserts the moon's clipmap while the moon casts shadows.
  void describeNight(const Environment& environment, const NightSettings& settings,
                     std::vector<ClipmapDesc>& descs);

  /// Returns null while the moon casts no shadows.
  const ClipmapState* findClipmap(const ClipmapSet& clipmaps) const {
    return castsShadows_ ? clipmaps.find(kMoonClipmap) : nullptr;
  }

  /// Binds the moon's visibility.
  void bindTo(gl::Pass& pass, const ClipmapSet& clipmaps) const;

 private:
  bool hasClipmap_ = false;
  bool castsShadows_ = false;
};

/// Requests the pages that light shafts will read, from a grid of froxels (frustum-aligned voxels).
class FogMarker {
 public:
  explicit FogMarker(const gl::Hooks& hooks);

  /// Adds the froxels to the receivers that the surfaces have marked.
  void markFroxels(ClipmapState& clipmap, const Environment& environment,
                   const NightSettings& settings);

 private:
  gl::Program markFroxels_;
};

}  // namespace vsm
