// The cascades of one frame: their slices, their boxes, and which of them are due to be drawn.
#pragma once

#include "01_shadow_map/shadow_map.hpp"
#include "03_csm/cascade_fit.hpp"
#include "03_csm/splits.hpp"
#include "shaders/03_csm/cascades.h"

namespace vsm {

struct CascadeSettings {
  SplitSettings splits;
  FitSettings fit;
  int transition = gpu::kTransitionBlend;
  float band = 0.1f;
  float farFade = 0.1f;
  bool evenBlur = true;
  int farInterval = 1;

  void declare(SettingList& list) {
    list.include(splits, fit);
    list.add(transition, {"csm.transition", "Transition between adjacent cascades."},
             {"none", "blend", "dither"});
    list.add(band,
             {"csm.band", "Transition band, as a fraction of a cascade's depth range.", 0, 0.5});
    list.add(farFade,
             {"csm.far_fade", "Fraction of the last cascade over which shadows fade out.", 0, 1});
    list.add(evenBlur,
             {"csm.even_blur", "Scale each cascade's filter kernel to the same width in metres."});
    list.add(farInterval,
             {"csm.far_interval", "Update interval, in frames, of the third and later cascades.", 1,
              16, 2});
  }
};

class Cascades {
 public:
  /// Fits the layers of `map` to the camera's frustum, and returns the layers to draw in this
  /// frame.
  std::vector<int> update(const Frame& frame, const CascadeSettings& settings,
                          const ShadowMapSettings& mapSettings, ShadowMap& map);

  const std::vector<Slice>& slices() const { return slices_; }
  void bindTo(gl::Pass& pass) const { pass.bind("Cascades", uniforms_); }

 private:
  void computeSlices(const Frame& frame, const CascadeSettings& settings);
  void upload(const CascadeSettings& settings, const ShadowMap& map);

  std::vector<Slice> slices_;
  gl::Buffer uniforms_{"cascades", sizeof(gpu::CascadeUniforms)};
};

}  // namespace vsm
