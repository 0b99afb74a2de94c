// The cost of the last few seconds, as figures and as graphs.
#pragma once

#include <deque>
#include <functional>

#include "common/app/cli/statistics.hpp"

namespace vsm {

class GraphsPanel {
 public:
  /// Call it once for each frame drawn.
  void record(const RunFigures& run);

  static void drawFigures(const RunFigures& run);
  /// `poolPages` is 0 for a technique that has no pages.
  void drawGraphs(double poolPages) const;

 private:
  using Series = std::function<double(const FrameFigures&)>;
  void plot(const std::string& label, const char* unit, const Series& series) const;

  std::deque<FrameFigures> history_;
};

}  // namespace vsm
