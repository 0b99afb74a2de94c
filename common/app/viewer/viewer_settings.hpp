// The settings that belong to no technique.
#pragma once

#include "common/app/chapter.hpp"
#include "common/core/barrier_settings.hpp"
#include "common/reference/reference.hpp"
#include "common/render/shading.hpp"
#include "common/scenes/scene.hpp"

namespace vsm {

struct ViewerSettings {
  enum class Light { Sun, Spot };

  float sunAngleDegrees = Sun{}.angleDegrees;
  Light light = Light::Sun;
  SpotLight spot;
  float spotDistanceMetres = 9;
  int lightCount = 256;
  int shownLight = -1;
  bool scoreAllLights = false;
  bool animate = true;
  bool ground = false;
  ShadingSettings shading;
  float split = 0.5f;
  bool score = true;
  bool freeze = false;
  int shownPass = 0;
  bool timeEveryPass = false;
  BarrierSettings barriers;
  ValleySettings valley;
  CameraPath path = CameraPath::None;
  float wind = 0;
  float orthoMetres = 0;
  float defocusPercent = 0;
  bool secondView = false;
  bool firstPerson = false;
  bool repeatable = true;  ///< No setting: it is false only while a window runs freely.

  /// Adds them to the chapter's own.
  void declareIn(Chapter& chapter);

  /// Gives a shot the light that they describe. A spot light stands where the sun would be seen
  /// from `focus`, and points at it.
  Shot lit(Shot shot, const glm::dvec3& focus) const;
};

}  // namespace vsm
