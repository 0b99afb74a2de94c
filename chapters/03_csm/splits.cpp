#include "03_csm/splits.hpp"

#include <algorithm>
#include <cmath>

namespace vsm {

std::vector<double> splitDistances(const SplitSettings& settings, double farMetres) {
  // Logarithmic splits give every cascade the same texels per pixel. Starting at the camera's near
  // plane would put most cascades within the first metre, so they start farther out.
  const double nearMetres = std::min(0.5, farMetres / 40);

  std::vector<double> ends;
  for (int i = 1; i <= settings.cascades; ++i) {
    const double fraction = static_cast<double>(i) / settings.cascades;
    const double uniform = farMetres * fraction;
    const double logarithmic = nearMetres * std::pow(farMetres / nearMetres, fraction);
    // A preset is a fixed ratio from each cascade to the next. The higher the camera, the smaller
    // the fraction of the image that is near it.
    const auto preset = [&](double ratio) {
      return farMetres / std::pow(ratio, settings.cascades - i);
    };

    using enum SplitSettings::Scheme;
    switch (settings.scheme) {
      case Uniform:
        ends.push_back(uniform);
        break;
      case Logarithmic:
        ends.push_back(logarithmic);
        break;
      case Blended:
        ends.push_back(std::lerp(uniform, logarithmic, double{settings.lambda}));
        break;
      case Ground:
        ends.push_back(preset(4));
        break;
      case Driving:
        ends.push_back(preset(2.75));
        break;
      case Aerial:
        ends.push_back(preset(1.6));
        break;
    }
  }
  return ends;
}

}  // namespace vsm
