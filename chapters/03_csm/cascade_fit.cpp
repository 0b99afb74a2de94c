#include "03_csm/cascade_fit.hpp"

namespace vsm {
namespace {

/// The cube, in the light's space, around the smallest sphere that holds the slice. Its size
/// depends only on the slice's shape, so it is the same wherever the camera looks.
Bounds aroundSphere(const Slice& slice, const glm::dmat3& lightFromWorld) {
  // The centre lies on the axis, equally far from the near and the far corners, unless that would
  // be beyond the far face.
  const double spread = glm::length(slice.camera.halfExtent(slice.pictureSize));
  const double along =
      glm::min((slice.nearMetres + slice.farMetres) / 2 * (1 + spread * spread), slice.farMetres);
  const double radius = std::hypot(slice.farMetres - along, slice.farMetres * spread);
  const glm::dvec3 centre =
      lightFromWorld * (slice.camera.eye - slice.camera.worldFromView()[2] * along);
  return {centre - radius, centre + radius};
}

Bounds aroundCorners(const Slice& slice, const glm::dmat3& lightFromWorld) {
  Bounds box;
  for (const glm::dvec3& corner : slice.corners()) box.include(lightFromWorld * corner);
  return box;
}

}  // namespace

std::array<glm::dvec3, 8> Slice::corners() const {
  const glm::dmat3 rayFromPixel = camera.rayFromPixel(pictureSize);
  std::array<glm::dvec3, 8> points{};
  for (int i = 0; i < 8; ++i) {
    const glm::dvec3 pixel((i & 1) * pictureSize.x, (i >> 1 & 1) * pictureSize.y, 1);
    points.at(i) = camera.eye + rayFromPixel * pixel * (i < 4 ? nearMetres : farMetres);
  }
  return points;
}

LightView fitCascade(const Frame& frame, const Slice& slice, const FitSettings& settings,
                     int mapSize) {
  // The axes depend only on the sun. If they depended on the camera, the texel grid would rotate.
  const glm::dmat3 worldFromLight = basisAround(frame.sun.direction);
  const auto around = settings.shape == FitSettings::Shape::Sphere ? aroundSphere : aroundCorners;
  const Bounds box = around(slice, glm::transpose(worldFromLight));

  // Pad by 1% for filter taps outside the slice, and by one texel for snapping.
  const double halfWidth = glm::max(box.halfSize().x, box.halfSize().y) * (1.01 + 2.0 / mapSize);
  glm::dvec3 centre = box.centre();
  if (settings.snap) {
    const double texelMetres = 2 * halfWidth / mapSize;
    centre = {glm::round(glm::dvec2(centre) / texelMetres) * texelMetres, centre.z};
  }

  // Reversed-Z floats are most precise near the far plane, where the receivers are, so the near
  // plane can be kilometres away.
  const Bounds scene = frame.world.bounds().transformed(glm::transpose(worldFromLight));
  const double top = glm::max(scene.high.z, box.high.z);
  return {.worldFromLight = worldFromLight,
          .origin = worldFromLight * centre,
          .halfWidth = halfWidth,
          .nearMetres = centre.z - top,
          .farMetres = 1.05 * box.halfSize().z + 0.05 * halfWidth};
}

}  // namespace vsm
