#include "common/world/camera.hpp"
#include <glm/gtc/matrix_transform.hpp>

namespace vsm {

glm::dmat3 Camera::worldFromView() const {
  const glm::dvec3 backward = glm::normalize(eye - target);
  // Looking straight up or down leaves "right" open; +X is as good as any.
  const bool vertical = glm::abs(backward.y) > 1 - 1e-12;
  const glm::dvec3 right =
      vertical ? glm::dvec3(1, 0, 0) : glm::normalize(glm::cross({0, 1, 0}, backward));
  return {right, glm::cross(backward, right), backward};
}

glm::dvec2 Camera::halfExtent(glm::ivec2 size) const {
  const double halfHeight = isOrthographic()
                                ? orthoMetres / 2
                                : glm::tan(glm::radians(static_cast<double>(fovDegrees)) / 2);
  return {halfHeight * size.x / size.y, halfHeight};
}

float Camera::pixelMetresAt(float viewDepth, glm::ivec2 size) const {
  return static_cast<float>(glm::length(rayFromPixel(size)[1])) *
         (isOrthographic() ? 1 : viewDepth);
}

glm::dvec3 Camera::pointAt(glm::dvec2 pixel, double viewDepth, glm::ivec2 size,
                           glm::vec2 jitterPixels) const {
  const glm::dvec3 ray = rayFromPixel(size, jitterPixels) * glm::dvec3(pixel, 1);
  return isOrthographic() ? ray - worldFromView()[2] * viewDepth : ray * viewDepth;
}

glm::mat4 Camera::clipFromWorld(glm::ivec2 size, glm::vec2 jitterPixels) const {
  const glm::dvec2 scale = 2.0 / glm::dvec2(size);
  if (isOrthographic()) {
    const glm::dvec3 shift(scale * glm::dvec2(jitterPixels), 1);
    const glm::dvec3 stretch = 1.0 / glm::dvec3(halfExtent(size), orthoRangeMetres());
    return glm::scale(glm::translate(glm::dmat4(1), shift), stretch) *
           glm::dmat4(glm::transpose(worldFromView()));
  }
  const glm::dmat3x4 clipFromPixel({scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {-1, -1, 0, 1});
  const glm::dmat3x4 clipFromRay = clipFromPixel * glm::inverse(rayFromPixel(size, jitterPixels));
  return {clipFromRay[0], clipFromRay[1], clipFromRay[2], glm::vec4(0, 0, nearMetres, 0)};
}

glm::dmat3 Camera::rayFromPixel(glm::ivec2 size, glm::vec2 jitterPixels) const {
  const glm::dvec2 half = halfExtent(size);
  const glm::dmat3 viewFromClip({half.x, 0, 0}, {0, half.y, 0}, {0, 0, isOrthographic() ? 0 : -1});
  const glm::dvec2 pixel = 2.0 / glm::dvec2(size);
  const glm::dvec2 corner = -1.0 - pixel * glm::dvec2(jitterPixels);
  return rayFromClip.value_or(worldFromView() * viewFromClip) *
         glm::dmat3({pixel.x, 0, 0}, {0, pixel.y, 0}, {corner, 1});
}

glm::dmat3 basisAround(const glm::dvec3& z) {
  if (z.y < 1e-9 - 1) return {{1, 0, 0}, {0, 0, 1}, z};
  // Where +X goes under the shortest rotation from +Y to z.
  const double k = z.x / (1 + z.y);
  const glm::dvec3 x(1 - k * z.x, -z.x, -k * z.z);
  return {x, glm::cross(z, x), z};
}

}  // namespace vsm
