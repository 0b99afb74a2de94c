#include "common/app/viewer/lines.hpp"

namespace vsm {
namespace {

/// Cuts a line in clip space to the four sides of the picture. False if nothing is left.
bool clip(glm::dvec4& a, glm::dvec4& b) {
  for (const glm::dvec4& plane :
       {glm::dvec4(1, 0, 0, 1), {-1, 0, 0, 1}, {0, 1, 0, 1}, {0, -1, 0, 1}}) {
    const double insideA = glm::dot(plane, a);
    const double insideB = glm::dot(plane, b);
    if (insideA <= 0 && insideB <= 0) return false;
    if (insideA < 0 || insideB < 0)
      (insideA < 0 ? a : b) = glm::mix(a, b, insideA / (insideA - insideB));
  }
  return a.w > 1e-6 && b.w > 1e-6;
}

}  // namespace

void Lines::addBox(const glm::dmat4& clipFromWorld, glm::ivec2 size, const BoxCorners& corners,
                   glm::vec3 colour, float width) {
  const auto pixel = [&](const glm::dvec4& point) {
    return glm::vec2((glm::dvec2(point) / point.w * 0.5 + 0.5) * glm::dvec2(size));
  };
  for (std::size_t corner = 0; corner < 8; ++corner) {
    for (const std::size_t axis : {1, 2, 4}) {
      glm::dvec4 a = clipFromWorld * glm::dvec4(corners[corner], 1);
      glm::dvec4 b = clipFromWorld * glm::dvec4(corners[corner | axis], 1);
      if ((corner & axis) == 0 && clip(a, b)) lines_.push_back({pixel(a), pixel(b), colour, width});
    }
  }
}

}  // namespace vsm
