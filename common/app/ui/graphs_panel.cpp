#include "common/app/ui/graphs_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

namespace vsm {
namespace {

constexpr std::size_t kFramesShown = 180;

double countOf(const FrameFigures& frame, const char* name) {
  const auto found = frame.counts.find(name);
  return found == frame.counts.end() ? 0 : static_cast<double>(found->second);
}

}  // namespace

void GraphsPanel::record(const RunFigures& run) {
  if (!run.frames.empty()) history_.push_back(run.frames.back());
  if (history_.size() > kFramesShown) history_.pop_front();
}

void GraphsPanel::drawFigures(const RunFigures& run) {
  if (run.frames.empty()) return;
  const FrameFigures& frame = run.frames.back();
  ImGui::Text("%-20s %8.2f ms", "shadows", frame.shadowMs);
  for (const auto& [name, ms] : frame.shadowPasses)
    ImGui::Text("  %-18s %8.2f ms", name.c_str(), ms);
  for (const auto& [name, ms] : frame.scenePasses) ImGui::Text("%-20s %8.2f ms", name.c_str(), ms);
  ImGui::Separator();
  for (const auto& [name, count] : frame.counts)
    ImGui::Text("%-20s %8.0f", name.c_str(), static_cast<double>(count));
  ImGui::Text("%-20s %8.0f MiB", "shadow memory", static_cast<double>(run.shadowBytes) / (1 << 20));
}

void GraphsPanel::plot(const std::string& label, const char* unit, const Series& series) const {
  std::vector<float> values(kFramesShown - history_.size());
  for (const FrameFigures& frame : history_) values.push_back(static_cast<float>(series(frame)));
  const float top = std::max(std::ranges::max(values), 1e-3f);
  const std::string now = fmt::format("{:.4g}{} (max {:.4g})", values.back(), unit, top);
  ImGui::PlotLines(label.c_str(), values.data(), kFramesShown, 0, now.c_str(), 0, 1.1f * top,
                   {12 * ImGui::GetFontSize(), 2 * ImGui::GetFontSize()});
}

void GraphsPanel::drawGraphs(double poolPages) const {
  if (history_.empty()) return;
  const auto has = [&](const char* name) { return history_.back().counts.contains(name); };
  const auto count = [](const char* name, const char* less = "") -> Series {
    return [=](const FrameFigures& frame) {
      return std::max(countOf(frame, name) - countOf(frame, less), 0.0);
    };
  };
  if (poolPages > 0) {
    plot("requested", "", count("pages_requested"));
    plot("cached", "", [&](const FrameFigures& frame) {
      return std::max(
          count("pages_requested", "pages_drawn")(frame) - countOf(frame, "pages_unserved"), 0.0);
    });
    if (has("pages_new")) plot("new", "", count("pages_new"));
    if (has("pages_merged")) {
      plot("dirty, static", "", count("pages_drawn_static", "pages_new"));
      plot("dirty, dynamic", "", count("pages_drawn", "pages_drawn_static"));
      plot("merged", "", count("pages_merged"));
    }
    plot("unserved", "", count("pages_unserved"));
    if (has("pages_deferred")) plot("deferred", "", count("pages_deferred"));
    if (has("load_bias_percent")) plot("bias for load", "%", count("load_bias_percent"));
    if (has("time_bias_percent")) plot("bias for time", "%", count("time_bias_percent"));
    plot("hit rate", "%", [](const FrameFigures& frame) {
      return 100 *
             (1 - countOf(frame, "pages_drawn") / std::max(countOf(frame, "pages_requested"), 1.0));
    });
    plot("pool load", "%", [&](const FrameFigures& frame) {
      return 100 * countOf(frame, "pages_requested") / poolPages;
    });
  }

  plot("triangles", "", count("triangles_drawn"));
  plot("all shadows", " ms", [](const FrameFigures& frame) { return frame.shadowMs; });
  std::vector<std::string> passes;
  for (const FrameFigures& frame : history_) {
    for (const auto& [name, ms] : frame.shadowPasses) {
      if (std::ranges::find(passes, name) == passes.end()) passes.push_back(name);
    }
  }
  for (const std::string& pass : passes) {
    plot(pass, " ms", [&](const FrameFigures& frame) {
      const auto found =
          std::ranges::find(frame.shadowPasses, pass, &FrameFigures::Times::value_type::first);
      return found == frame.shadowPasses.end() ? 0 : found->second;
    });
  }
}

}  // namespace vsm
