// The camera and the lights.
#pragma once

#include <optional>

#include "vsm/scene.hpp"

namespace vsm {

/// A camera with reversed depth. In perspective it has no far plane: depth = nearMetres / view
/// depth.
struct Camera {
  glm::dvec3 eye{0, 0, 1};
  glm::dvec3 target{0, 0, 0};
  float fovDegrees = 60;  ///< Vertical.
  float nearMetres = 0.01f;
  /// For an engine's camera, which may roll, mirror or look off centre. It takes (x, y, 1), with x
  /// and y from -1 to 1, to the point seen there at a view depth of 1, and overrides the field of
  /// view.
  std::optional<glm::dmat3> rayFromClip;
  /// Above 0, the camera is orthographic and its picture this high. Its depth falls evenly from 1
  /// at the eye to 0 at orthoRangeMetres().
  float orthoMetres = 0;
  /// Depth of field. The target is in focus, and the horizon blurred over this share of the
  /// picture's height.
  float defocus = 0;

  bool operator==(const Camera&) const = default;

  /// Columns: right, up and backward.
  glm::dmat3 worldFromView() const;

  bool isOrthographic() const { return orthoMetres > 0; }
  double orthoRangeMetres() const {
    return glm::max(200.0 * orthoMetres, 4 * glm::distance(eye, target));
  }

  /// Half the width and height of the picture, one metre in front of the eye.
  glm::dvec2 halfExtent(glm::ivec2 size) const;

  /// How high a pixel is at a view depth.
  float pixelMetresAt(float viewDepth, glm::ivec2 size) const;
  /// The view depth that a value in the depth buffer stands for.
  double viewDepthOf(float depth) const {
    return isOrthographic() ? (1.0 - depth) * orthoRangeMetres() : nearMetres / depth;
  }
  /// From the eye to the point that is seen at `pixel` and a view depth.
  glm::dvec3 pointAt(glm::dvec2 pixel, double viewDepth, glm::ivec2 size,
                     glm::vec2 jitterPixels = {}) const;

  /// Takes positions relative to the eye. The picture is shifted by `jitterPixels`.
  glm::mat4 clipFromWorld(glm::ivec2 size, glm::vec2 jitterPixels = {}) const;

  /// Turns (x, y, 1), in pixels from the bottom left, into the offset from the eye to the point
  /// that is seen there at a view depth of one metre, or of 0 if the camera is orthographic.
  glm::dmat3 rayFromPixel(glm::ivec2 size, glm::vec2 jitterPixels = {}) const;
};

/// A lamp that shines in a cone. Its face is a disc.
struct SpotLight {
  glm::dvec3 position{0, 1, 0};
  glm::dvec3 target{0};
  float coneDegrees = 70;    ///< From edge to edge.
  float widthMetres = 0.2f;  ///< Of its face. 0 gives hard shadows.

  bool operator==(const SpotLight&) const = default;

  /// From the target toward the lamp.
  glm::dvec3 axis() const { return glm::normalize(position - target); }
  double cosHalfCone() const { return glm::cos(glm::radians(double{coneDegrees}) / 2); }
};

/// Three perpendicular axes, as columns, with `z` as the third. They turn smoothly with `z`
/// everywhere except straight down, so a shadow map built on them never flips.
glm::dmat3 basisAround(const glm::dvec3& z);

}  // namespace vsm
