// The light's view and projection: orthographic for the sun, perspective for a spot light.
#pragma once

#include "common/core/setting.hpp"
#include "common/world/frame.hpp"

namespace vsm {

struct LightView {
  glm::dmat3 worldFromLight{1};  ///< Columns: the map's x, its y, and toward the light.
  glm::dvec3 origin{0};
  bool perspective = false;
  double halfWidth = 1;  ///< In metres. In a perspective view, at 1 m from the light.
  double nearMetres =
      0.1;  ///< From the origin, away from the light. Negative only if orthographic.
  double farMetres = 1;

  /// Depth runs from 0 at the near plane to 1 at the far one, or the other way if `reversed`.
  glm::dmat4 clipFromWorld(bool reversed = true) const;
};

/// The part of the scene that a single map for the sun covers.
struct MapExtent {
  float maxWidthMetres = 80;

  void declare(SettingList& list) {
    list.add(maxWidthMetres,
             {"map.max_width",
              "Maximum width of the sun's map, in metres. Below it, the map fits the scene.", 1,
              100000});
  }

  struct Square {
    glm::dvec3 centre;
    double widthMetres;
  };
  /// Covers the whole scene or, if that exceeds maxWidthMetres, is centred on the camera's target.
  Square around(const Frame& frame) const;
};

/// A view of the frame's light, with near and far planes fitted tightly to the geometry in it.
LightView fitLightView(const Frame& frame, const MapExtent& extent);

/// Rounds `metres` up to one of eight sizes per power of two, so that a size derived from the
/// scene's bounds stays constant while a dynamic caster changes them slightly.
double steadySize(double metres);

}  // namespace vsm
