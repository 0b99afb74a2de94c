#include "common/app/viewer/inspector.hpp"

#include <fmt/format.h>

namespace vsm {

PixelReport describePixel(const gpu::Inspection& found, const Probes& probes,
                          const std::optional<glm::dvec3>& position) {
  PixelReport report;
  report.rows.emplace_back(
      "world position",
      position ? fmt::format("{:.3f}, {:.3f}, {:.3f}", position->x, position->y, position->z)
               : "the sky");
  // The first fact is the visibility, and the chapter's own follow.
  for (std::size_t i = 1; i < found.factCount; ++i) {
    const Probes::Row& row = probes.rows.at(i - 1);
    const glm::vec4& fact = found.facts[i];
    const auto whole = static_cast<std::int64_t>(glm::clamp(fact.x, -1e9f, 1e9f));
    report.rows.emplace_back(
        row.label, fmt::format(fmt::runtime(row.format), fact.x, fact.y, fact.z, fact.w, whole));
  }
  if (position && found.factCount <= probes.rows.size()) {
    report.rows.emplace_back("no lookup", found.factCount == 1
                                              ? "it faces away, or lies outside the light's reach"
                                              : "no map has this page");
  }
  report.rows.emplace_back("visibility", fmt::format("{:.2f}", found.facts[0].x));

  for (const gpu::RayStep& step : std::span(found.steps, found.stepCount)) {
    if (report.rays.empty() || report.rays.back().back().raySlope != step.raySlope)
      report.rays.emplace_back();
    report.rays.back().push_back(step);
  }
  return report;
}

std::string toText(const PixelReport& report) {
  std::string text;
  for (const auto& [label, value] : report.rows) text += fmt::format("{:<16}{}\n", label, value);
  for (std::size_t i = 0; i < report.rays.size(); ++i) {
    text += fmt::format("ray {:<12}height/surface in m:", i);
    for (const gpu::RayStep& step : report.rays[i])
      text += fmt::format(" {:.2f}/{:.2f}", step.rayHeight, glm::max(step.surfaceHeight, -999.0f));
    text += '\n';
  }
  return text;
}

}  // namespace vsm
