#include "common/app/ui/lights_panel.hpp"

#include <imgui.h>

namespace vsm {
namespace {

/// Where a point is seen, in ImGui's coordinates, and its view depth.
glm::dvec3 isOnScreen(const Camera& camera, const glm::dvec3& point) {
  const glm::ivec2 size(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
  const glm::dvec4 clip =
      glm::dmat4(camera.clipFromWorld(size)) * glm::dvec4(point - camera.eye, 1);
  return {(0.5 + glm::dvec2(clip.x, -clip.y) / (2 * clip.w)) * glm::dvec2(size),
          glm::dot(camera.eye - point, camera.worldFromView()[2])};
}

glm::dvec3 underMouse(const Camera& camera, double viewDepth) {
  const ImGuiIO& io = ImGui::GetIO();
  const glm::ivec2 size(io.DisplaySize.x, io.DisplaySize.y);
  return camera.eye +
         camera.pointAt({io.MousePos.x, io.DisplaySize.y - io.MousePos.y}, viewDepth, size);
}

/// An invisible window, so that a press on it does not reach the camera. True while it is held.
bool grip(glm::vec2 centre, float radius) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::SetNextWindowPos({centre.x - radius, centre.y - radius});
  ImGui::SetNextWindowSize({2 * radius, 2 * radius});
  ImGui::Begin("light handle", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::InvisibleButton("grip", {2 * radius, 2 * radius});
  const bool held = ImGui::IsItemActive();
  ImGui::End();
  ImGui::PopStyleVar(2);
  return held;
}

void slider(const char* label, float& value, float low, float high) {
  ImGui::SliderFloat(label, &value, low, high, "%.3g",
                     ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
}

}  // namespace

void LightsPanel::draw(Viewer& viewer, const Chapter& chapter, const Shot& shot) {
  Lights& lights = viewer.lights();
  drawAdding(lights, viewer, shot.camera);
  ImGui::TextWrapped("Drag a ring to move its light.");
  drawHandles(lights, shot.camera);
  if (const LocalLight* light = lights.find(selected_)) drawEditor(viewer, chapter, *light);
}

// A new light hangs above and before whatever is in the middle of the picture, and suits its scale.
void LightsPanel::drawAdding(Lights& lights, const Viewer& viewer, const Camera& camera) {
  if (!lights.hasRoom()) return;
  const bool point = ImGui::Button("add a point light");
  ImGui::SameLine();
  if (!ImGui::Button("add a spot light") && !point) return;

  const glm::dvec3 focus = viewer.positionAtCentre().value_or(camera.target);
  const auto gap =
      static_cast<float>(glm::clamp(0.3 * glm::distance(camera.eye, focus), 1e-2, 1e4));
  const glm::dvec3 away = glm::normalize(camera.worldFromView() * glm::dvec3(0, 0.6, 1));
  selected_ = lights.add({.position = focus + away * double{gap},
                          .direction = -away,
                          .coneDegrees = point ? LocalLight::kAllAround : 70,
                          .rangeMetres = 4 * gap,
                          .radiusMetres = 0.02f * gap,
                          .intensity = glm::vec3(1, 0.8f, 0.55f) * gap * gap});
}

void LightsPanel::drawHandles(Lights& lights, const Camera& camera) {
  const float radius = 0.7f * ImGui::GetFontSize();
  const glm::dvec2 mouse(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y);
  LightId nearest = selected_;
  double nearestDistance = dragging_ ? 0 : std::numeric_limits<double>::infinity();
  for (std::uint32_t slot = 0; slot < lights.slots().size(); ++slot) {
    if (!lights.slots()[slot]) continue;
    const glm::dvec3 seen = isOnScreen(camera, lights.slots()[slot]->position);
    if (seen.z <= camera.nearMetres) continue;
    const bool selected = lights.idAt(slot) == selected_;
    ImGui::GetBackgroundDrawList()->AddCircle(
        ImVec2(seen.x, seen.y), selected ? radius : radius / 2,
        selected ? IM_COL32(86, 180, 233, 255) : IM_COL32(255, 255, 255, 140), 12, 2);
    if (const double distance = glm::distance(glm::dvec2(seen), mouse);
        distance < nearestDistance) {
      nearestDistance = distance;
      nearest = lights.idAt(slot);
    }
  }

  // Only the ring nearest to the mouse can be gripped, so one window serves them all.
  const LocalLight* light = lights.find(nearest);
  const glm::dvec3 seen = light ? isOnScreen(camera, light->position) : glm::dvec3(0);
  dragging_ = seen.z > camera.nearMetres && grip(glm::dvec2(seen), radius);
  if (!dragging_) return;
  selected_ = nearest;
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left) || !ImGui::IsMousePosValid()) return;
  LocalLight moved = *light;
  moved.position = underMouse(camera, seen.z);
  lights.replace(selected_, moved);
}

void LightsPanel::drawEditor(Viewer& viewer, const Chapter& chapter, LocalLight light) {
  const std::uint32_t slot = slotOf(selected_);
  const std::vector<LightReport> reports = viewer.lightReports();
  const LightReport report = slot < reports.size() ? reports[slot] : LightReport{};
  ImGui::TextWrapped("light %u is %s: %u pages requested, %u drawn", slot, report.state,
                     report.pagesRequested, report.pagesDrawn);

  auto shadow = static_cast<int>(light.shadow);
  ImGui::Combo("shadow", &shadow, "none\0hard\0soft\0");
  light.shadow = static_cast<LightShadow>(shadow);
  slider("range", light.rangeMetres, 0.01f, 1000);
  slider("radius", light.radiusMetres, 0, 1);
  light.radiusMetres = std::min(light.radiusMetres, light.rangeMetres);
  slider("cone", light.coneDegrees, 1, LocalLight::kAllAround);
  glm::vec3 direction = light.direction;
  if (light.isSpot() &&
      ImGui::SliderFloat3("direction", &direction.x, -1, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp) &&
      glm::length(direction) > 1e-3f)
    light.direction = direction;
  ImGui::DragFloat3("intensity", &light.intensity.x, 0.01f, 0, 1e9f, "%.2f",
                    ImGuiSliderFlags_AlwaysClamp);
  viewer.lights().replace(selected_, light);

  const Setting& shown = *chapter.settings.find("lights.shown");
  bool alone = shown.value() == slot;
  if (ImGui::Checkbox("show it alone", &alone))
    shown.assign(alone ? static_cast<double>(slot) : -1);
  ImGui::SameLine();
  if (ImGui::Button("remove")) viewer.lights().remove(selected_);
}

}  // namespace vsm
