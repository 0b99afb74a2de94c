// Measures techniques on one scene in one regime.
#pragma once

#include "bench/regimes.hpp"
#include "common/app/cli/options.hpp"
#include "common/app/cli/statistics.hpp"

namespace vsm::bench {

class Trial {
 public:
  /// Frames that fill caches and build shaders. They are not reported, and the last is scored.
  static constexpr int kWarmUpFrames = 5;

  /// A run ends after `options.frames`, or after `maxSeconds` once it has ten frames.
  Trial(Scene& scene, const Shot& start, const Regime& regime, const Options& options,
        double maxSeconds);

  /// `technique` is a chapter's number, perhaps with a colon and settings:
  /// "16:raster.path=hardware". Nothing if the regime does not apply to it.
  std::optional<RunFigures> measure(const std::string& technique);

 private:
  std::optional<RunFigures> run(const std::string& technique, bool timeEveryPass);
  ShadowError score(const std::vector<float>& visibility, Shot shot);

  Scene& scene_;
  Shot start_;
  const Regime& regime_;
  const Options& options_;
  double maxSeconds_;
  Movers movers_;
  std::shared_ptr<const ReferenceImage> truth_;  ///< Every technique is scored on the same frame.
};

/// Throws UsageError if the technique names no chapter, or a setting that it lacks.
void checkTechnique(const std::string& technique, const Options& options);

}  // namespace vsm::bench
