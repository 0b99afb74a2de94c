// Randomness that is the same with every compiler, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace vsm {

class Random {
 public:
  explicit Random(std::uint32_t seed) : state_(seed) {}

  float between(float low, float high);
  /// From 0 to count - 1.
  int below(int count) { return static_cast<int>(between(0, 1) * static_cast<float>(count)); }
  glm::vec3 inBox(glm::vec3 low, glm::vec3 high);
  glm::vec3 direction();

 private:
  std::uint32_t state_;
};

/// From 0 to 1, and unrelated to any other cell's.
float cellNoise(glm::ivec2 cell);

/// Smooth noise from 0 to 1 with features one unit wide, and finer ones for each further octave.
/// It repeats every `period` units.
float fractalNoise(glm::vec2 point, int octaves, int period = 4096);

}  // namespace vsm
