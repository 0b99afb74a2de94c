#include "02_pcf/filtered_shadows.hpp"

namespace vsm {

void FilteredShadows::render(const Frame& frame, const Settings& settings,
                             const gl::Texture& visibility) {
  bias_ = settings.bias;
  filter_ = settings.filter;
  map_.setViews(frame, settings.map, {fitLightView(frame, settings.extent)});
  depthPass_.drawLayer(frame, map_, 0, bias_);

  // New in this chapter: filter the comparisons (PCF, PCSS), or prefilter the depth moments.
  if (settings.variance.kind == VarianceSettings::Kind::Off) {
    filtered_.project(frame, visibility, map_, bias_, filter_);
  } else {
    variance_.update(frame, map_, settings.variance, filter_.radiusTexels);
    fromMoments_.project(frame, visibility, map_, bias_, variance_);
  }
}

}  // namespace vsm
