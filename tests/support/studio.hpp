// Whole frames of a chapter on a scene, in this process.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "common/app/viewer/viewer.hpp"

namespace vsm::test {

using Visibility = std::vector<float>;

/// The share of pixels that differ by more than 1/8.
double differingShare(const Visibility& a, const Visibility& b);
double meanDifference(const Visibility& a, const Visibility& b);
/// At most 0.05% of them do.
testing::AssertionResult samePicture(const Visibility& a, const Visibility& b);

#define REQUIRE_TRACER() \
  if (!canTrace()) GTEST_SKIP() << kNoTracerAdvice

class Studio {
 public:
  /// `settings` are as for --set. The view is `visibility`.
  Studio(Chapter (*describe)(), const std::function<void(Scene&)>& build,
         const std::vector<std::string>& settings = {}, glm::ivec2 size = {160, 90});

  void set(const std::string& assignment);

  /// Draws `shot` for a sixtieth of a second, and returns that frame's counters.
  std::map<std::string, std::uint64_t> draw();
  Visibility visibility() const { return viewer->readVisibility(); }
  /// Draws a frame and scores it.
  ShadowError error();

  Scene scene;
  Shot shot;
  ViewerSettings viewerSettings;
  Chapter chapter;
  std::optional<Viewer> viewer;
};

/// Every chapter, in order.
std::vector<Chapter (*)()> allChapters();

/// The world position that a pixel's centre sees on the plane y = 0.
glm::dvec3 groundAt(const Shot& shot, int x, int y);

/// The mean over all pixels.
double meanOf(const Visibility& visibility);

/// A small scene with a bit of everything: solids, a lattice, leaves, glass and a mover.
void buildSampler(Scene& scene);

}  // namespace vsm::test
