// Variance shadow maps: the map is prefiltered once, so each pixel needs a single tap.
#pragma once

#include "01_shadow_map/shadow_map.hpp"
#include "common/gl/program.hpp"

namespace vsm {

struct VarianceSettings {
  enum class Kind { Off, Plain, Exponential };

  Kind kind = Kind::Off;
  float bleedReduction = 0.2f;

  void declare(SettingList& list) {
    list.add(
        kind,
        {"variance.kind", "Use a variance map, blurred by filter.radius, instead of filter.kind."},
        {"off", "plain", "exponential"});
    list.add(bleedReduction, {"variance.bleed_reduction",
                              "Visibility below this threshold is clamped to 0.", 0, 0.95});
  }
};

class VarianceMap {
 public:
  /// Converts the depths of `map` to moments, and blurs them with a box of `radiusTexels`.
  void update(const Frame& frame, const ShadowMap& map, const VarianceSettings& settings,
              float radiusTexels);

  void bindTo(gl::Pass& pass) const;

 private:
  VarianceSettings settings_;
  gl::Texture halfBlurred_, moments_;
  gl::Program blur_{"02_pcf/blur_moments.comp"};
};

}  // namespace vsm
