#include "common/scenes/random.hpp"

#include <glm/gtc/constants.hpp>

namespace vsm {
namespace {

std::uint32_t scramble(std::uint32_t x) {
  x = (x ^ (x >> 16)) * 0x7feb352dU;
  x = (x ^ (x >> 15)) * 0x846ca68bU;
  return x ^ (x >> 16);
}

float toUnit(std::uint32_t bits) { return static_cast<float>(bits >> 8) / (1 << 24); }

}  // namespace

float Random::between(float low, float high) {
  state_ += 0x9e3779b9U;
  return glm::mix(low, high, toUnit(scramble(state_)));
}

glm::vec3 Random::inBox(glm::vec3 low, glm::vec3 high) {
  return {between(low.x, high.x), between(low.y, high.y), between(low.z, high.z)};
}

glm::vec3 Random::direction() {
  const float y = between(-1, 1);
  const float angle = between(0, glm::two_pi<float>());
  const float radius = glm::sqrt(1 - y * y);
  return {radius * glm::cos(angle), y, radius * glm::sin(angle)};
}

float cellNoise(glm::ivec2 cell) {
  const glm::uvec2 bits(cell);
  return toUnit(scramble(bits.x + scramble(bits.y + 1)));
}

float fractalNoise(glm::vec2 point, int octaves, int period) {
  float sum = 0;
  float weights = 0;
  float weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    const auto at = [&](int dx, int dy) {
      const glm::ivec2 cell = glm::ivec2(glm::floor(point)) + glm::ivec2(dx, dy);
      return cellNoise((cell % period + period) % period + 7919 * octave);
    };
    const glm::vec2 t = glm::smoothstep(0.0f, 1.0f, glm::fract(point));
    sum += weight *
           glm::mix(glm::mix(at(0, 0), at(1, 0), t.x), glm::mix(at(0, 1), at(1, 1), t.x), t.y);
    weights += weight;
    weight /= 2;
    point *= 2.0f;
    period *= 2;
  }
  return sum / weights;
}

}  // namespace vsm
