// The figures of a run, for the panel and for --stats.
#pragma once

#include "common/gl/profiler.hpp"
#include "common/reference/error.hpp"

namespace vsm {

/// The profiler scope around all of a technique's work.
constexpr const char* kShadowScope = "shadows";

struct FrameFigures {
  using Times = std::vector<std::pair<std::string, double>>;

  FrameFigures() = default;
  explicit FrameFigures(const gl::FrameReport& report);

  double shadowMs = 0;  ///< All GPU work for shadows, projection included.
  double cpuMs = 0;     ///< The CPU's time to issue it.
  Times shadowPasses;   ///< In order. Passes of the same name are added up.
  Times scenePasses;    ///< The rest of the frame.
  std::map<std::string, std::uint64_t> counts;
};

struct LightFigures : LightReport {
  std::uint32_t slot = 0;
  std::optional<ShadowError> error;
};

struct RunFigures {
  std::string technique;
  std::string gpu;
  std::int64_t shadowBytes = 0;
  std::vector<FrameFigures> frames;
  std::optional<ShadowError> error;  ///< Of the last frame, if it was measured.
  std::vector<LightFigures> lights;  ///< Of the last frame, once the run has finished.

  /// The median of the frames after the first, which fills caches and builds shaders.
  double typicalShadowMs() const;
  /// Time, memory and error on one line.
  std::string summary() const;
  /// The local lights' errors on one line, or nothing if none was measured.
  std::string lightsSummary() const;
};

/// `compared`, if not null, goes under the key "compared".
std::string toJson(const RunFigures& run, const RunFigures* compared);

}  // namespace vsm
