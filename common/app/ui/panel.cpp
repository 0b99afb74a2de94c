#include "common/app/ui/panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <sstream>

#include "common/app/cli/presets.hpp"
#include "common/app/platform/files.hpp"
#include "common/app/ui/compare_panel.hpp"
#include "common/app/ui/inspector_panel.hpp"
#include "common/app/ui/widgets.hpp"

namespace vsm {
namespace {

void drawViewChoice(Viewer& viewer) {
  if (ImGui::BeginCombo("view", viewer.view().name.c_str(), ImGuiComboFlags_HeightLarge)) {
    for (const DebugView& view : viewer.views()) {
      if (needsReference(view.name) && !canTrace()) continue;
      if (ImGui::Selectable(view.name.c_str(), &view == &viewer.view()))
        viewer.selectView(view.name);
      tooltip(view.summary);
    }
    ImGui::EndCombo();
  }
  ImGui::TextWrapped("%s", viewer.view().summary.c_str());
  for (const auto& [colour, meaning] : viewer.view().legend) {
    const float side = ImGui::GetTextLineHeight();
    ImGui::ColorButton(meaning.c_str(), {colour.r, colour.g, colour.b, 1},
                       ImGuiColorEditFlags_NoTooltip, {side, side});
    ImGui::SameLine();
    ImGui::TextWrapped("%s", meaning.c_str());
  }
  if (viewer.usesReference()) ImGui::ProgressBar(viewer.referenceProgress());
  if (const auto& error = viewer.figures().error) {
    ImGui::Text("error %.2f%%, in penumbra %.1f%%", error->percent, error->penumbraPercent);
  }
}

void drawShot(Shot& shot) {
  glm::dvec3& sun = shot.sun.direction;
  auto bearing = static_cast<float>(std::atan2(sun.x, sun.z));
  auto elevation = static_cast<float>(glm::asin(glm::clamp(sun.y, -1.0, 1.0)));
  bool moved = ImGui::SliderAngle("sun bearing", &bearing, -180, 180);
  moved |= ImGui::SliderAngle("sun elevation", &elevation, -10, 89.9f);
  if (moved) {
    const double level = glm::cos(elevation);
    sun = glm::normalize(
        glm::dvec3(glm::sin(bearing) * level, glm::sin(elevation), glm::cos(bearing) * level));
  }
  ImGui::SliderFloat("field of view", &shot.camera.fovDegrees, 5, 120, "%.0f deg",
                     ImGuiSliderFlags_AlwaysClamp);
}

}  // namespace

Panel::Panel(const Request& request, std::string scene)
    : request_(request), chapter_(request.chapter), scene_(std::move(scene)) {
  std::istringstream lesson(lessonOutlines().at(chapter_.name));
  experiments_ = experimentsIn(lesson, chapter_.name);
}

void Panel::drawIntroduction() {
  ImGui::TextWrapped("%s", chapter_.summary.c_str());
  for (const Experiment& experiment : experiments_) {
    if (ImGui::Button(experiment.title.c_str(), {-1, 0})) chosen_ = experiment.arguments;
    std::string command = "./run";
    for (const std::string& word : experiment.arguments) command += " " + word;
    tooltip(command);
  }
  if (!experiments_.empty() && ImGui::SmallButton("back to the start")) chosen_ = {chapter_.name};
}

void Panel::drawClock(const Viewer& viewer) {
  const Setting& shownPass = *chapter_.settings.find("debug.pass");
  const std::vector<std::string> passes = viewer.recordedPasses();
  const auto pass = static_cast<std::size_t>(shownPass.value());
  if (ImGui::Checkbox("pause", &paused_)) shownPass.assign(0);
  ImGui::SameLine();
  if (ImGui::Button("step frame")) {
    paused_ = step_ = true;
    shownPass.assign(0);
  }
  ImGui::SameLine();
  if (ImGui::Button("step pass")) {
    paused_ = true;
    step_ = pass == 0 || pass >= passes.size();  // on to the first pass of the next frame
    shownPass.assign(step_ ? 1 : static_cast<double>(pass + 1));
  }
  if (pass > 0 && pass <= passes.size())
    ImGui::Text("after pass %zu of %zu: %s", pass, passes.size(), passes[pass - 1].c_str());
  drawSetting(*chapter_.settings.find("debug.freeze"));
}

void Panel::drawSettings(bool breakIt) const {
  for (const Setting& setting : chapter_.settings.all()) {
    if (setting.name.starts_with("break.") == breakIt && !setting.name.starts_with("debug.") &&
        setting.name != "scene.ground")
      drawSetting(setting);
  }
}

void Panel::drawSaving(const Viewer& viewer, Shot& shot) {
  const SavedView now{shot.camera, shot.camera.fovDegrees, shot.sun.direction};
  if (ImGui::Button("copy as a command line")) {
    std::string command =
        fmt::format("./run {} --scene {} --view {}{}", chapter_.name.substr(0, 2),
                    shellWord(scene_), viewer.view().name, optionsText(chapter_.settings, now));
    if (viewer.comparing())
      command +=
          " --compare " + (viewer.otherChapter() ? viewer.otherChapter()->name : "reference");
    if (viewer.otherChapter())
      command += optionsText(viewer.otherChapter()->settings, {}, "--compare-set");
    ImGui::SetClipboardText(command.c_str());
    fmt::print("{}\n", command);
    status_ = "Copied, and printed to the terminal.";
  }

  ImGui::InputText("##file", presetFile_.data(), presetFile_.size());
  const std::string file = presetFile_.data();
  try {
    ImGui::SameLine();
    if (ImGui::Button("save")) {
      if (std::filesystem::exists(file))
        throw std::runtime_error(file + " exists; choose another name");
      writeFile(file, presetText(chapter_.settings, now));
      status_ = "Saved " + std::filesystem::absolute(file).string();
    }
    ImGui::SameLine();
    if (ImGui::Button("load")) {
      const SavedView saved = applyPreset(chapter_.settings, file);
      shot.camera = saved.camera.value_or(shot.camera);
      shot.camera.fovDegrees = saved.fovDegrees.value_or(*now.fovDegrees);
      shot.sun.direction = saved.sun.value_or(shot.sun.direction);
      status_ = "Loaded " + file;
    }
  } catch (const std::runtime_error& error) {
    status_ = error.what();
  }
  if (!status_.empty()) ImGui::TextWrapped("%s", status_.c_str());
}

void Panel::draw(Viewer& viewer, Shot& shot) {
  if (!paused_) graphs_.record(viewer.figures());
  drawSplitHandle(viewer, chapter_);
  drawInspector(viewer);
  if (!shown_) return;

  const float em = ImGui::GetFontSize();
  ImGui::SetNextWindowPos({em / 2, em / 2}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSizeConstraints({23 * em, 0}, {23 * em, ImGui::GetIO().DisplaySize.y - em});
  ImGui::SetNextWindowBgAlpha(0.85f);
  if (ImGui::Begin(chapter_.name.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize)) {
    ImGui::PushItemWidth(9 * em);
    if (!gl::reloadError().empty()) {
      ImGui::PushStyleColor(ImGuiCol_Text, {1, 0.6f, 0.3f, 1});
      ImGui::TextWrapped("%s", gl::reloadError().c_str());
      ImGui::PopStyleColor();
    }
    drawSections(viewer, shot);
    ImGui::PopItemWidth();
  }
  ImGui::End();
}

void Panel::drawSections(Viewer& viewer, Shot& shot) {
  if (ImGui::CollapsingHeader("New in this chapter", ImGuiTreeNodeFlags_DefaultOpen))
    drawIntroduction();
  ImGui::Separator();
  drawViewChoice(viewer);
  drawClock(viewer);
  if (const Setting* clock = chapter_.settings.find("day.clock"); clock && clock->value() != 0)
    drawSetting(*chapter_.settings.find("day.hour"));
  if (ImGui::CollapsingHeader("Sun and camera")) {
    drawShot(shot);
    drawSetting(*chapter_.settings.find("scene.ground"));
    ImGui::TextWrapped(
        "Left drag orbits, right drag looks, middle drag pans, the wheel zooms. W A S D Q E fly, "
        "faster with Shift. A click inspects a pixel. H hides this panel. Drop a model file on the "
        "window to open it.");
  }
  if (chapter_.hasLocalLights() && ImGui::CollapsingHeader("Lights"))
    lights_.draw(viewer, chapter_, shot);
  if (ImGui::CollapsingHeader("Settings")) {
    for (const char* name : {"low", "medium", "high"}) {
      if (ImGui::Button(name)) applyPreset(chapter_.settings, name);
      ImGui::SameLine();
    }
    ImGui::NewLine();
    drawSettings(false);
  }
  const bool breakable = std::ranges::any_of(chapter_.settings.all(), [](const Setting& setting) {
    return setting.name.starts_with("break.");
  });
  if (breakable && ImGui::CollapsingHeader("Break it")) drawSettings(true);
  if (ImGui::CollapsingHeader("Compare")) drawCompareChoice(viewer, request_.describe);
  if (ImGui::CollapsingHeader("Save")) drawSaving(viewer, shot);
  if (ImGui::CollapsingHeader("Graphs")) {
    const Setting* pool = chapter_.settings.find("pool.pages");
    graphs_.drawGraphs(pool ? pool->value() : 0);
  }
  if (ImGui::CollapsingHeader("Cost")) GraphsPanel::drawFigures(viewer.figures());
  ImGui::Text("%.1f frames a second", ImGui::GetIO().Framerate);
}

}  // namespace vsm
