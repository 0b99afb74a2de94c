// Split schemes: the view depths at which one cascade ends and the next begins.
#pragma once

#include <vector>

#include "common/core/setting.hpp"
#include "shaders/01_shadow_map/light_view.h"

namespace vsm {

struct SplitSettings {
  enum class Scheme { Uniform, Logarithmic, Blended, Ground, Driving, Aerial };

  int cascades = 4;
  float distanceMetres = 500;
  Scheme scheme = Scheme::Blended;
  float lambda = 0.95f;

  void declare(SettingList& list) {
    list.add(cascades, {"csm.cascades", "Number of cascades.", 1, gpu::kMaxLayers, 3, 6});
    list.add(distanceMetres,
             {"csm.distance", "Maximum shadow distance in metres, limited to the scene's extent.",
              1, 100000});
    list.add(scheme, {"csm.splits", "Split scheme that divides csm.distance among the cascades."},
             {"uniform", "logarithmic", "blended", "ground", "driving", "aerial"});
    list.add(lambda,
             {"csm.lambda", "Weight of blended splits: 0 is uniform and 1 logarithmic.", 0, 1});
  }
};

/// The view depth at which each cascade ends. The last is `farMetres`.
std::vector<double> splitDistances(const SplitSettings& settings, double farMetres);

}  // namespace vsm
