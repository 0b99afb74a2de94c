#include "common/app/ui/compare_panel.hpp"

#include <imgui.h>

#include "common/app/cli/comparison.hpp"
#include "common/app/ui/widgets.hpp"

namespace vsm {
namespace {

constexpr ImGuiWindowFlags kOverlay = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoFocusOnAppearing |
                                      ImGuiWindowFlags_NoBringToFrontOnFocus;

/// `figures` is null for the reference.
void drawLabel(const char* id, const RunFigures* figures, ImVec2 position, float pivotX) {
  ImGui::SetNextWindowPos(position, ImGuiCond_Always, {pivotX, 1});
  ImGui::SetNextWindowBgAlpha(0.7f);
  ImGui::Begin(id, nullptr,
               kOverlay | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
  ImGui::TextUnformatted(figures ? figures->technique.c_str() : "reference");
  if (figures && !figures->frames.empty()) {
    ImGui::Text("%.2f ms, %.0f MiB", figures->frames.back().shadowMs,
                static_cast<double>(figures->shadowBytes) / (1 << 20));
  }
  if (figures && figures->error) ImGui::Text("error %.2f%%", figures->error->percent);
  ImGui::End();
}

}  // namespace

void drawCompareChoice(Viewer& viewer, Chapter (*describe)()) {
  const char* current = viewer.comparing() ? "reference" : "nothing";
  if (viewer.otherChapter()) current = viewer.otherChapter()->name.c_str();
  if (ImGui::BeginCombo("with", current, ImGuiComboFlags_HeightLarge)) {
    if (ImGui::Selectable("nothing")) viewer.stopComparing();
    if (canTrace() && ImGui::Selectable("reference")) viewer.compareWithReference();
    for (Chapter& chapter : chaptersUpTo(describe)) {
      if (ImGui::Selectable(chapter.name.c_str())) viewer.compareWith(std::move(chapter));
    }
    ImGui::EndCombo();
  }
  if (viewer.otherChapter() && ImGui::TreeNode("Its settings")) {
    for (const Setting& setting : viewer.otherChapter()->settings.all()) drawSetting(setting);
    ImGui::TreePop();
  }
}

void drawSplitHandle(const Viewer& viewer, const Chapter& chapter) {
  if (!viewer.comparing()) return;
  const Setting& split = *chapter.settings.find("compare.split");
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float x = static_cast<float>(split.value()) * screen.x;
  const float em = ImGui::GetFontSize();

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::SetNextWindowPos({x - em, 0});
  ImGui::SetNextWindowSize({2 * em, screen.y});
  ImGui::Begin("split", nullptr, kOverlay | ImGuiWindowFlags_NoBackground);
  ImGui::InvisibleButton("handle", {2 * em, screen.y});
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActive())
    split.assign(glm::clamp(ImGui::GetIO().MousePos.x / screen.x, 0.0f, 1.0f));
  ImGui::GetWindowDrawList()->AddCircleFilled({x, screen.y / 2}, em / 2, IM_COL32_WHITE);
  ImGui::End();
  ImGui::PopStyleVar(2);

  drawLabel("left side", &viewer.figures(), {x - em / 2, screen.y - em / 2}, 1);
  drawLabel("right side", viewer.otherFigures(), {x + em / 2, screen.y - em / 2}, 0);
}

}  // namespace vsm
