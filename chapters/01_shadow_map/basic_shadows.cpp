#include "01_shadow_map/basic_shadows.hpp"

namespace vsm {

void BasicShadows::render(const Frame& frame, const Settings& settings,
                          const gl::Texture& visibility) {
  bias_ = settings.bias;
  if (settings.method == Method::Planar) {
    // Planar shadows need no map. The debug views read one, so bind an empty 1 x 1 map.
    map_.setViews(frame, {.size = 1}, {LightView{}});
    map_.clear(0);
    planar_.render(frame, settings.planar, visibility);
    return;
  }

  map_.setViews(frame, settings.map, {fitLightView(frame, settings.extent)});
  depthPass_.drawLayer(frame, map_, 0, bias_);
  projection_.project(frame, visibility, map_, bias_);
}

}  // namespace vsm
