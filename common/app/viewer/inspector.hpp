// Follows one pixel through a technique's lookup.
#pragma once

#include "common/app/chapter.hpp"
#include "shaders/common/inspection.h"

namespace vsm {

struct PixelReport {
  std::vector<std::pair<std::string, std::string>> rows;
  std::vector<std::vector<gpu::RayStep>> rays;
};

/// Puts into words what shaders/common/inspect.comp found. `position` is nothing for the sky.
PixelReport describePixel(const gpu::Inspection& found, const Probes& probes,
                          const std::optional<glm::dvec3>& position);

std::string toText(const PixelReport& report);

}  // namespace vsm
