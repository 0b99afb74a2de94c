#include "common/app/ui/inspector_panel.hpp"

#include <imgui.h>

namespace vsm {
namespace {

constexpr ImU32 kRayColour = IM_COL32(230, 159, 0, 255);
constexpr ImU32 kSurfaceColour = IM_COL32(86, 180, 233, 255);

/// A ray from the side, with the receiver at the bottom left. Above or below each of its steps is
/// the surface that the map holds there.
void plotRay(const std::vector<gpu::RayStep>& steps, float topMetres, float widthMetres) {
  const float em = ImGui::GetFontSize();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(6 * em, 5 * em);
  ImGui::Dummy(size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, IM_COL32(255, 255, 255, 25));

  const auto at = [&](float sideways, float height) {
    return ImVec2(
        corner.x + size.x * (0.08f + 0.84f * sideways / widthMetres),
        corner.y + size.y * (0.9f - 0.82f * glm::clamp(height / topMetres, -0.08f, 1.05f)));
  };
  const float raySlope = glm::length(steps.front().raySlope);
  list.AddLine(at(0, 0), at(widthMetres, 0), IM_COL32(255, 255, 255, 90));
  list.AddLine(at(0, 0), at(raySlope * steps.front().rayHeight, steps.front().rayHeight),
               kRayColour);
  for (const gpu::RayStep& step : steps) {
    const ImVec2 surface = at(raySlope * step.rayHeight, step.surfaceHeight);
    list.AddRectFilled({surface.x - em / 3, surface.y - 1}, {surface.x + em / 3, surface.y + 2},
                       kSurfaceColour);
    list.AddCircleFilled(at(raySlope * step.rayHeight, step.rayHeight), em / 6, kRayColour);
  }
}

void plotRays(const std::vector<std::vector<gpu::RayStep>>& rays) {
  float topMetres = 1e-6f;
  float widthMetres = 1e-9f;
  for (const auto& steps : rays) {
    topMetres = std::max(topMetres, steps.front().rayHeight);
    widthMetres =
        std::max(widthMetres, steps.front().rayHeight * glm::length(steps.front().raySlope));
  }
  ImGui::TextWrapped(
      "Each ray from the side, %.2f m high and %.1f mm wide. Dots are its steps, and bars the "
      "stored surface. A dot on a bar is a hit.",
      topMetres, 1000 * widthMetres);
  for (std::size_t i = 0; i < rays.size(); ++i) {
    if (i % 4 != 0) ImGui::SameLine();
    plotRay(rays[i], topMetres, widthMetres);
  }
}

}  // namespace

void drawInspector(Viewer& viewer) {
  if (!viewer.inspected() || viewer.picture().id() == 0) return;
  const float em = ImGui::GetFontSize();
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const glm::vec2 share = *viewer.inspected();
  for (const auto& [colour, width] : {std::pair(IM_COL32_BLACK, 4.0f), {IM_COL32_WHITE, 2.0f}}) {
    ImGui::GetBackgroundDrawList()->AddCircle({share.x * screen.x, (1 - share.y) * screen.y},
                                              em / 2, colour, 0, width);
  }

  const PixelReport report = viewer.inspection();
  bool open = true;
  ImGui::SetNextWindowPos({screen.x - em / 2, em / 2}, ImGuiCond_Appearing, {1, 0});
  ImGui::SetNextWindowSizeConstraints({32 * em, 0}, {32 * em, 0.6f * screen.y});
  ImGui::SetNextWindowBgAlpha(0.85f);
  if (ImGui::Begin("Inspector", &open, ImGuiWindowFlags_AlwaysAutoResize)) {
    for (const auto& [label, value] : report.rows) {
      ImGui::TextDisabled("%s", label.c_str());
      ImGui::SameLine(9 * em);
      ImGui::TextWrapped("%s", value.c_str());
    }
    if (!report.rays.empty()) plotRays(report.rays);
  }
  ImGui::End();
  if (!open) viewer.inspect(std::nullopt);
}

}  // namespace vsm
