// What the user asked of a chapter, checked before a context or a scene is made.
#pragma once

#include "common/app/cli/options.hpp"
#include "common/app/viewer/viewer_settings.hpp"

namespace vsm {

struct Request {
  /// Applies the options' settings. Throws if anything in them can be refused already.
  Request(Options parsed, Chapter (*describer)());
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;

  /// Call it once there is a context. A weak GPU gets a window that it can keep up with.
  void suitGpu() const;
  /// Fills `scene` and returns the first frame's shot.
  Shot loadScene(Scene& scene) const;
  /// The scene's own camera and sun, unless the options give others.
  Shot firstShot(const Scene& scene) const;

  Options options;
  Chapter (*describe)();
  Chapter chapter;
  ViewerSettings settings;
  std::optional<Chapter> compared;
};

/// Runs a program's `body`, prints what it throws on one line, and returns the exit code.
int runProgram(const std::function<void()>& body);

}  // namespace vsm
