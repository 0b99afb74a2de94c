#pragma once

#include <glm/glm.hpp>
#include <map>
#include <string>

namespace vsm {

/// Which of a mesh's texture coordinates a material reads, and what it does to them first.
struct UvMapping {
  unsigned channel = 0;
  glm::mat3x2 transform{1};  ///< With v running down the image.
};

/// By the material's name.
using UvMappings = std::map<std::string, UvMapping>;

}  // namespace vsm
