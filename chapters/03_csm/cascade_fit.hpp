// The light's box around one slice of the camera's frustum.
#pragma once

#include <array>

#include "01_shadow_map/light_view.hpp"

namespace vsm {

struct FitSettings {
  enum class Shape { Sphere, Box };

  Shape shape = Shape::Sphere;
  bool snap = true;

  void declare(SettingList& list) {
    list.add(shape,
             {"csm.fit",
              "Bounding volume of a slice. A sphere is rotation-invariant; a box is tighter."},
             {"sphere", "box"});
    list.add(snap, {"csm.snap", "Snap each cascade's position to its texel grid."});
  }
};

/// The part of a camera's frustum between two view depths.
struct Slice {
  Camera camera;
  glm::ivec2 pictureSize;
  double nearMetres;
  double farMetres;

  /// Bit 0 of the index selects right, bit 1 top and bit 2 far.
  std::array<glm::dvec3, 8> corners() const;
};

/// `mapSize` is in texels. The box extends toward the sun to the scene's bounds, so that it
/// includes casters outside the camera's frustum.
LightView fitCascade(const Frame& frame, const Slice& slice, const FitSettings& settings,
                     int mapSize);

}  // namespace vsm
