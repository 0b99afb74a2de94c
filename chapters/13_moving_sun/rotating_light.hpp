// The strategies by which a clipmap follows a light that rotates.
#pragma once

#include "12_day_night/day_night.hpp"

namespace vsm {

enum class SunStrategy { Lagging, Redraw, Forced, Coarse, Stepped, Adaptive, Frozen, Combined };

struct RotatingLightSettings {
  SunStrategy strategy = SunStrategy::Lagging;
  float toleranceDegrees = 0.07f;
  float movingBias = 2;
  float nightBias = 1;
  int stepFrames = 30;
  float stepDegrees = 0.1f;

  void declare(SettingList& list) {
    list.add(
        strategy,
        {"sun.strategy",
         "How the cache handles a rotating light. lagging: time-sliced level updates, with rays "
         "traced toward the true direction. redraw: redraws all pages whenever the light rotates. "
         "forced: redraws them in every frame. coarse: redraw with a LOD bias. stepped and "
         "adaptive: quantise the direction by time or by angle. frozen: keeps the first direction. "
         "combined: adaptive and coarse."},
        {"lagging", "redraw", "forced", "coarse", "stepped", "adaptive", "frozen", "combined"});
    list.add(toleranceDegrees,
             {"sun.tolerance",
              "Maximum angle, in degrees, by which a level's direction may lag behind the light.",
              0.001, 1});
    list.add(movingBias, {"sun.moving_bias",
                          "For coarse and combined: LOD bias, in clipmap levels, while the "
                          "direction changes in every frame.",
                          0, 4});
    list.add(nightBias,
             {"sun.night_bias",
              "For coarse and combined: LOD bias, in clipmap levels, added at night.", 0, 4});
    list.add(stepFrames,
             {"sun.step_frames", "For stepped: number of frames between updates of the direction.",
              1, 1000});
    list.add(stepDegrees, {"sun.step",
                           "For adaptive and combined: angle in degrees between updates of the "
                           "direction, at the zenith. It is smaller for a lower sun.",
                           0.001, 1});
  }
};

/// Quantises the direction that shadows are drawn with. Shading and the sky use the true direction.
class DirectionQuantiser {
 public:
  /// Returns the direction for this frame's shadows.
  glm::dvec3 update(const glm::dvec3& sun, const RotatingLightSettings& settings);

 private:
  bool isDue(const glm::dvec3& sun, const RotatingLightSettings& settings) const;

  std::optional<glm::dvec3> heldDirection_;
  int heldFrameCount_ = 0;
};

/// The LOD bias of the coarse and combined strategies, while the light rotates and at night.
class MovingLightBias {
 public:
  /// Call it once per frame, with the direction that the pages are drawn with. Returns the LOD
  /// bias.
  float update(const glm::dvec3& direction, bool isNight, const RotatingLightSettings& settings);

 private:
  static constexpr int kFadeFrames = 10;

  glm::dvec3 previousDirection_{0};
  int rotatingFrameCount_ = 0;
  int movingFadeFrames_ = 0, nightFadeFrames_ = 0;  ///< Each from 0 to kFadeFrames.
};

/// Each level of the clipmap keeps the light basis that it was drawn with. The levels are updated
/// round-robin, just often enough that none lags by more than a tolerance.
class TimeSlicedLevels {
 public:
  /// Call it once per frame. If `toleranceRadians` is 0, every level is updated immediately.
  void update(const glm::dvec3& sun, double toleranceRadians);

  const glm::dmat3& worldFromLight(std::size_t level) const { return levelBases_.at(level); }
  /// Returns a mask with a bit for each level whose basis differs from the sun's.
  std::uint32_t getLaggingLevels() const;

 private:
  glm::dmat3 sunBasis_{0};
  std::array<glm::dmat3, kLevelCount> levelBases_{};
  std::size_t nextLevel_ = 0;
  double pendingUpdates_ = 0;
};

/// One directional light whose cache survives its rotation.
class RotatingLight {
 public:
  /// Call it once per frame, with the light's true direction.
  void update(const glm::dvec3& direction, bool isNight, const RotatingLightSettings& settings);

  /// Applies the selected strategy to the description of one of the light's clipmaps.
  void applyTo(ClipmapDesc& desc, const RotatingLightSettings& settings) const;

  /// Returns a mask with a bit for each level that is not aligned with the true direction.
  std::uint32_t getLaggingLevels() const { return isHeld_ ? ~0U : levels_.getLaggingLevels(); }

 private:
  DirectionQuantiser quantiser_;
  MovingLightBias movingBias_;
  TimeSlicedLevels levels_;
  glm::dvec3 direction_{0, 1, 0};  ///< After quantisation.
  bool isHeld_ = false;            ///< Whether direction_ differs from the true direction.
  float lodBias_ = 0;
};

/// The sun and the moon.
class RotatingLights {
 public:
  /// Updates the lights that `descs` describes, and applies the strategy to each description.
  void describeRotation(const Frame& view, const Environment& environment,
                        const RotatingLightSettings& settings, std::vector<ClipmapDesc>& descs);

  const RotatingLight& getLight(std::uint32_t clipmapId) const {
    return clipmapId == kMoonClipmap ? moon_ : sun_;
  }

 private:
  RotatingLight sun_, moon_;
};

class LaggingPageCounter {
 public:
  /// Counts the requested pages of lagging levels in `pages_deferred`. Call it after drawing.
  void countPages(const ClipmapState& clipmap, const RotatingLights& lights,
                  const PageSystem& system);

 private:
  gl::Program count_{"13_moving_sun/count_lagging.comp", {}, gl::Compile::OnFirstUse};
};

}  // namespace vsm
