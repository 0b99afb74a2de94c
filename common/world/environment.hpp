// What a technique for an open world is given besides the frame. Chapter 11 is the first to read
// it.
#pragma once

#include <cmath>
#include <glm/gtc/constants.hpp>
#include <optional>

#include "common/gl/pass.hpp"
#include "vsm/scene.hpp"

namespace vsm {

/// What bends the plants; see shaders/common/wind.glsl.
struct Wind {
  float strength = 0;  ///< From 0 to 1.
  double seconds = 0;

  bool operator==(const Wind&) const = default;
  /// The gusts repeat, so the time can wrap before a float loses its precision.
  glm::vec2 toUniform() const { return {strength, std::fmod(seconds, 20 * glm::pi<double>())}; }
};

/// The depth and normals of the translucent surfaces, such as water, in front of the opaque ones.
/// They have the formats of the frame's own, and are 0 if no such surface is in view.
struct TranslucentLayer {
  GLuint depth = 0;
  GLuint normals = 0;

  bool operator==(const TranslucentLayer&) const = default;
};

struct Environment {
  Wind wind;
  std::optional<Sun> moon;
  float fogRangeMetres = 0;  ///< Up to this distance, volumetric fog receives shadows.
  TranslucentLayer translucent;
  bool isSecondView = false;  ///< It is drawn after the frame's main view, from another camera.
  bool isRepeatable = false;  ///< The picture must not depend on how long anything takes.
};

}  // namespace vsm
