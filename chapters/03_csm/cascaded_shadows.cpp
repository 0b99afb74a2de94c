#include "03_csm/cascaded_shadows.hpp"

namespace vsm {

void CascadedShadows::render(const Frame& frame, const Settings& settings,
                             const gl::Texture& visibility) {
  // New in this chapter: fit one layer of the map to each slice of the frustum.
  const auto layersToDraw = cascades_.update(frame, settings.cascades, settings.map, map_);
  drawer_.draw(frame, map_, layersToDraw, settings.bias, settings.layered);
  projection_.project(frame, visibility, map_, cascades_, settings.bias, settings.filter);
}

}  // namespace vsm
