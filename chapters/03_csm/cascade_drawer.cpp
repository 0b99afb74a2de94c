#include "03_csm/cascade_drawer.hpp"

#include "common/gl/context.hpp"

#include <fmt/format.h>

namespace vsm {

void CascadeDrawer::draw(const Frame& frame, ShadowMap& map, const std::vector<int>& layers,
                         const DepthBias& bias, bool layered) {
  if (layered && gl::capabilities().layerFromVertex) {
    drawLayered(frame, map, layers, bias);
    return;
  }
  for (const int layer : layers) {
    const CasterCounts counts = single_.drawLayer(frame, map, layer, bias);  // culled to this box
    frame.profiler.count(fmt::format("cascade_{}_casters", layer), counts.casters);
    frame.profiler.count(fmt::format("cascade_{}_draws", layer), counts.draws);
  }
}

void CascadeDrawer::drawLayered(const Frame& frame, ShadowMap& map, const std::vector<int>& layers,
                                const DepthBias& bias) {
  const auto timer = frame.time("raster");
  if (!layered_) layered_.emplace("03_csm/layered.vert");
  resetCasterState();

  // A layered draw is culled once, against a box that encloses all the cascades.
  LightView enclosingView = map.views()[layers.back()];
  unsigned layerOfCopy = 0;
  for (int copy = 0; const int layer : layers) {
    map.clear(layer);
    const LightView& view = map.views()[layer];
    const glm::dvec3 offset =
        glm::abs((view.origin - enclosingView.origin) * enclosingView.worldFromLight);
    enclosingView.halfWidth =
        glm::max(enclosingView.halfWidth, glm::max(offset.x, offset.y) + view.halfWidth);
    layerOfCopy |= static_cast<unsigned>(layer) << 4 * copy++;
  }

  map.beginDrawing(std::nullopt);
  layered_->draw(frame, map, Frustum(enclosingView.clipFromWorld()), bias,
                 {.bindInputs = [&](gl::Pass& pass) { pass.set("layerOfCopy", layerOfCopy); },
                  .copies = static_cast<int>(layers.size())});
}

}  // namespace vsm
