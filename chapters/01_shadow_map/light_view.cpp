#include "01_shadow_map/light_view.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/world/draw.hpp"

namespace vsm {
namespace {

/// The light-space bounding box of the meshlets between the four side planes of `view`.
Bounds computeBoundsInView(const World& world, const LightView& view) {
  const Frustum frustum(view.clipFromWorld());
  const glm::dmat4 lightFromWorld =
      glm::translate(glm::dmat4(glm::transpose(view.worldFromLight)), -view.origin);
  Bounds visibleBounds;
  for (const std::optional<Instance>& instance : world.instances()) {
    if (!instance) continue;
    const Frustum local = frustum.inObjectSpace(instance->worldFromObject);
    const glm::dmat4 lightFromObject = lightFromWorld * instance->worldFromObject;
    for (const gpu::Meshlet& meshlet : world.mesh(instance->mesh).meshlets) {
      if (!local.touches(meshlet.centre, meshlet.halfSize)) continue;
      const Bounds box{meshlet.centre - meshlet.halfSize, meshlet.centre + meshlet.halfSize};
      visibleBounds.include(box.transformed(lightFromObject));
    }
  }
  return visibleBounds;
}

}  // namespace

glm::dmat4 LightView::clipFromWorld(bool reversed) const {
  const double depth0 = reversed ? farMetres : nearMetres;
  const double depth1 = reversed ? nearMetres : farMetres;
  const glm::dmat4 clipFromLight =
      perspective ? glm::perspectiveRH_ZO(2 * glm::atan(halfWidth), 1.0, depth0, depth1)
                  : glm::orthoRH_ZO(-halfWidth, halfWidth, -halfWidth, halfWidth, depth0, depth1);
  return glm::translate(clipFromLight * glm::dmat4(glm::transpose(worldFromLight)), -origin);
}

double steadySize(double metres) {
  return glm::exp2(glm::ceil(8 * glm::log2(glm::max(metres, 1e-3))) / 8);
}

MapExtent::Square MapExtent::around(const Frame& frame) const {
  const Bounds& bounds = frame.world.bounds();
  const double diameter = steadySize(2 * glm::length(bounds.halfSize()));
  if (diameter <= maxWidthMetres) return {bounds.centre(), diameter};
  return {frame.camera.target, maxWidthMetres};
}

LightView fitLightView(const Frame& frame, const MapExtent& extent) {
  LightView view;
  if (frame.spot) {
    view = {.worldFromLight = basisAround(frame.spot->axis()),
            .origin = frame.spot->position,
            .perspective = true,
            .halfWidth = glm::tan(glm::radians(double{frame.spot->coneDegrees}) / 2)};
  } else {
    const MapExtent::Square square = extent.around(frame);
    view = {basisAround(frame.sun.direction), square.centre, false, square.widthMetres / 2};
  }

  // Depth precision is distributed between the near and far planes, so fit them tightly. The margin
  // keeps biased depths within that range.
  const Bounds visibleBounds = computeBoundsInView(frame.world, view);
  if (visibleBounds.empty()) return view;
  const double margin = 0.02 * glm::length(visibleBounds.halfSize()) + 1e-3;
  view.nearMetres = -visibleBounds.high.z - margin;
  view.farMetres = -visibleBounds.low.z + margin;
  if (view.perspective) {
    view.farMetres = glm::max(view.farMetres, 1.0);
    view.nearMetres = glm::max(view.nearMetres, glm::min(view.farMetres / 1000, 0.05));
  }
  return view;
}

}  // namespace vsm
