#include "common/scenes/valley/land.hpp"

#include <glm/gtc/constants.hpp>

#include "common/core/parallel.hpp"
#include "common/scenes/random.hpp"

namespace vsm::valley {

Land::Land(const ValleySettings& settings)
    : tiles_(2 * settings.sizeKm),
      scale_(glm::min(static_cast<float>(settings.sizeKm) / 16, 1.0f)),
      floorScale_(glm::mix(0.2f, 1.0f, scale_)),
      corner_(-kTileMetres *
              glm::vec2(settings.sizeKm, settings.sizeKm + std::min(settings.sizeKm / 5, 3))),
      seedShift_(glm::vec2(3.7f, 1.9f) * static_cast<float>(settings.seed)) {
  const std::size_t side = tiles_ * kTileCells + 1;
  heights_.resize(side * side);
  parallelFor(side, [&](std::size_t z) {
    for (std::size_t x = 0; x < side; ++x)
      heights_[z * side + x] = shape(corner_ + kCellMetres * glm::vec2(x, z));
  });

  // An ellipse, in even steps. It starts at the lake's southern end, heading north.
  const glm::vec2 radii = roadRadii();
  constexpr float kStart = 0.95f;
  for (float angle = kStart; angle > kStart - glm::two_pi<float>();) {
    road_.push_back(radii * glm::vec2(glm::cos(angle), glm::sin(angle)));
    angle -= 1 / glm::length(radii * glm::vec2(glm::sin(angle), glm::cos(angle)));
  }
  while (alongRoadOfVillage(villages_.size()) < roadMetres() - 400)
    villages_.push_back(road(alongRoadOfVillage(villages_.size())));
}

float Land::noise(glm::vec2 place, float metres, int octaves) const {
  return fractalNoise(place / metres + seedShift_, octaves);
}

float Land::shape(glm::vec2 place) const {
  const float shore = glm::length(place / lakeRadii()) + 0.5f * (noise(place, 240, 2) - 0.4f);
  const float floor =
      glm::mix(-14.0f, 9 + 16 * noise(place, 330, 3), glm::smoothstep(0.6f, 1.3f, shore));

  // Folded noise makes ridges. Each octave is weighted by the one before, which keeps dales smooth.
  float ridges = 0;
  float weight = 1;
  glm::vec2 turned = place;
  for (int octave = 0; octave < 7; ++octave) {
    const float share = glm::pow(0.5f, static_cast<float>(octave));
    const float ridge = 1 - glm::abs(2 * noise(turned, 3300 * scale_ * share, 1) - 1);
    ridges += ridge * ridge * weight * share;
    weight = glm::clamp(ridge * 1.3f, 0.3f, 1.0f);
    turned = glm::mat2(0.8f, 0.6f, -0.6f, 0.8f) * turned;
  }
  const float outward = glm::length(place / (glm::vec2(1100, 2100) * floorScale_));
  const float rise = glm::smoothstep(0.6f, 4.2f, outward);
  return floor + 1250 * scale_ * rise * (0.25f + ridges);
}

float Land::heightAt(glm::vec2 place) const {
  const int cells = tiles_ * kTileCells;
  const glm::vec2 inCells =
      glm::clamp((place - corner_) / kCellMetres, 0.0f, static_cast<float>(cells));
  const glm::ivec2 cell = glm::min(glm::ivec2(inCells), cells - 1);
  const glm::vec2 t = inCells - glm::vec2(cell);
  const auto at = [&](int x, int z) { return heights_[(cell.y + z) * (cells + 1) + cell.x + x]; };
  return t.x > t.y ? at(0, 0) + t.x * (at(1, 0) - at(0, 0)) + t.y * (at(1, 1) - at(1, 0))
                   : at(0, 0) + t.y * (at(0, 1) - at(0, 0)) + t.x * (at(1, 1) - at(0, 1));
}

glm::vec2 Land::slopeAt(glm::vec2 place, float metres) const {
  const auto rise = [&](glm::vec2 half) {
    return (heightAt(place + half) - heightAt(place - half)) / metres;
  };
  return {rise({metres / 2, 0}), rise({0, metres / 2})};
}

float Land::forestAt(glm::vec2 place) const {
  const float height = heightAt(place);
  if (height < 4 || distanceToRoad(place) < 27) return 0;
  for (const glm::vec2 village : villages_) {
    if (glm::distance(place, village) < 95) return 0;
  }

  // Thick on the lower slopes, in patches on the valley's floor, and absent from crags and peaks.
  const float onSlopes = glm::smoothstep(20.0f, 20 + 120 * scale_, height);
  const float tooHigh = glm::smoothstep(800 * scale_, 1500 * scale_, height);
  const float tooSteep = glm::smoothstep(0.7f, 1.1f, glm::length(slopeAt(place, kCellMetres)));
  return glm::smoothstep(0.48f, 0.66f,
                         noise(place, 380, 3) + 0.24f * onSlopes - 0.6f * (tooHigh + tooSteep));
}

glm::vec2 Land::road(double along) const {
  const double wrapped = glm::mod(along, roadMetres());
  const auto index = static_cast<std::size_t>(wrapped);
  return glm::mix(road_[index % road_.size()], road_[(index + 1) % road_.size()],
                  static_cast<float>(glm::fract(wrapped)));
}

// The ellipse's equation over its gradient, which is exact enough near the road.
float Land::distanceToRoad(glm::vec2 place) const {
  const glm::vec2 unit = place / roadRadii();
  return glm::abs(glm::length(unit) - 1) * glm::length(unit) /
         glm::max(glm::length(unit / roadRadii()), 1e-9f);
}

}  // namespace vsm::valley
