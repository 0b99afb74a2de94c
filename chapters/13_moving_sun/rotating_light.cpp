#include "13_moving_sun/rotating_light.hpp"

#include <algorithm>
#include <utility>

namespace vsm {

glm::dvec3 DirectionQuantiser::update(const glm::dvec3& sun,
                                      const RotatingLightSettings& settings) {
  ++heldFrameCount_;
  if (!heldDirection_ || isDue(sun, settings)) {
    heldDirection_ = sun;
    heldFrameCount_ = 0;
  }
  return *heldDirection_;
}

bool DirectionQuantiser::isDue(const glm::dvec3& sun, const RotatingLightSettings& settings) const {
  const double degrees = glm::degrees(glm::distance(sun, heldDirection_.value()));
  switch (settings.strategy) {
    case SunStrategy::Frozen:
      return false;
    case SunStrategy::Stepped:
      return heldFrameCount_ >= settings.stepFrames;
    case SunStrategy::Adaptive:
    case SunStrategy::Combined:
      // The lower the sun, the farther a degree of rotation moves a shadow, so the step is smaller.
      // The frame limit updates the direction after the sun has stopped.
      return degrees > settings.stepDegrees * std::max(std::abs(sun.y), 0.2) ||
             heldFrameCount_ >= 600;
    default:
      return true;
  }
}

float MovingLightBias::update(const glm::dvec3& direction, bool isNight,
                              const RotatingLightSettings& settings) {
  // A single step is drawn at full resolution and cached, because a bias would make it cost two
  // redraws. The bias therefore applies only after two consecutive frames of rotation.
  const bool hasRotated = std::exchange(previousDirection_, direction) != direction;
  rotatingFrameCount_ = hasRotated ? std::min(rotatingFrameCount_ + 1, 2) : 0;
  movingFadeFrames_ = rotatingFrameCount_ == 2 ? kFadeFrames : std::max(movingFadeFrames_ - 1, 0);
  nightFadeFrames_ = std::clamp(nightFadeFrames_ + (isNight ? 1 : -1), 0, kFadeFrames);

  if (settings.strategy != SunStrategy::Coarse && settings.strategy != SunStrategy::Combined)
    return 0;
  return (settings.movingBias * static_cast<float>(movingFadeFrames_) +
          settings.nightBias * static_cast<float>(nightFadeFrames_)) /
         kFadeFrames;
}

namespace {

/// Returns the angle between two light bases in radians, by the small-angle approximation. Far
/// below the horizon a basis rolls about its axis faster than the sun moves, and then the roll
/// dominates.
double computeAngleBetween(const glm::dmat3& a, const glm::dmat3& b) {
  return std::max(glm::distance(a[2], b[2]), 0.5 * glm::distance(a[0], b[0]));
}

}  // namespace

void TimeSlicedLevels::update(const glm::dvec3& sun, double toleranceRadians) {
  const glm::dmat3 previousBasis = std::exchange(sunBasis_, basisAround(sun));
  const double rotationRadians = computeAngleBetween(previousBasis, sunBasis_);

  // After a jump, or if the sun is so fast that most levels would be due, update all levels.
  if (rotationRadians >= 0.5 * toleranceRadians) return levelBases_.fill(sunBasis_);

  // Update the levels round-robin, each once while the sun rotates by 0.9 of the tolerance. While
  // the sun is stationary, update one level per frame.
  pendingUpdates_ +=
      rotationRadians > 0 ? kLevelCount * rotationRadians / (0.9 * toleranceRadians) : 1;
  for (; pendingUpdates_ >= 1; --pendingUpdates_)
    levelBases_.at(nextLevel_++ % kLevelCount) = sunBasis_;

  // If the sun accelerates or the tolerance shrinks, a level can exceed the tolerance before its
  // scheduled update. Update such a level immediately.
  for (glm::dmat3& basis : levelBases_) {
    if (computeAngleBetween(basis, sunBasis_) > toleranceRadians) basis = sunBasis_;
  }
}

std::uint32_t TimeSlicedLevels::getLaggingLevels() const {
  std::uint32_t levelMask = 0;
  for (std::size_t level = 0; level < levelBases_.size(); ++level)
    levelMask |= levelBases_.at(level) != sunBasis_ ? 1U << level : 0;
  return levelMask;
}

void RotatingLight::update(const glm::dvec3& direction, bool isNight,
                           const RotatingLightSettings& settings) {
  direction_ = quantiser_.update(direction, settings);
  isHeld_ = direction_ != direction;
  lodBias_ = movingBias_.update(direction_, isNight, settings);
  levels_.update(direction_, settings.strategy == SunStrategy::Lagging
                                 ? glm::radians(settings.toleranceDegrees)
                                 : 0);
}

void RotatingLight::applyTo(ClipmapDesc& desc, const RotatingLightSettings& settings) const {
  desc.setLight({direction_, desc.light.angleDegrees});
  desc.lodBias += lodBias_;
  desc.isCached &= settings.strategy != SunStrategy::Forced;

  const bool levelsLag = levels_.getLaggingLevels() != 0;
  if (levelsLag && (desc.smrt.rays == 0 || desc.light.angleDegrees == 0)) {
    desc.light.angleDegrees = 0;
    desc.smrt.rays = 1;  // a hard shadow also needs a marched ray
    desc.smrt.denoiseRadius = 0;
  }
  desc.hookInputs.values["levelsLag"] = levelsLag ? 1 : 0;
  desc.hookInputs.values["trueTanRadius"] = desc.light.tanRadius();
  if (!levelsLag) return;

  // In the basis of a lagging level, the rays fill a tilted cone. The clipmap is given a wider
  // light, whose axis-aligned cone contains the tilted one. Marking, ray lengths and tile
  // classification then need no change.
  for (std::size_t level = 0; level < kLevelCount; ++level)
    desc.worldFromLevel.at(level) = levels_.worldFromLight(level);
  desc.light.angleDegrees += 2 * settings.toleranceDegrees;
}

void RotatingLights::describeRotation(const Frame& view, const Environment& environment,
                                      const RotatingLightSettings& settings,
                                      std::vector<ClipmapDesc>& descs) {
  const bool isNight = view.sun.direction.y < 0;
  if (!environment.isSecondView) sun_.update(view.sun.direction, isNight, settings);
  for (ClipmapDesc& desc : descs) {
    if (desc.id == kMoonClipmap) moon_.update(desc.light.direction, isNight, settings);
    getLight(desc.id).applyTo(desc, settings);
  }
}

void LaggingPageCounter::countPages(const ClipmapState& clipmap, const RotatingLights& lights,
                                    const PageSystem& system) {
  const std::uint32_t laggingLevels = lights.getLight(clipmap.desc.id).getLaggingLevels();
  if (laggingLevels == 0) return;

  gl::Profiler& profiler = clipmap.frame.profiler;
  count_.use()
      .with(profiler, clipmap.maps, system)
      .set("laggingLevels", laggingLevels)
      .set("deferredCounter", profiler.counter("pages_deferred"))
      .dispatchOver(system.pages.pageCount());
}

}  // namespace vsm
