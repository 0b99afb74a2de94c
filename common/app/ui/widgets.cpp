#include "common/app/ui/widgets.hpp"

#include <imgui.h>

namespace vsm {

void tooltip(const std::string& text) {
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", text.c_str());
}

void drawSetting(const Setting& setting) {
  const char* label = setting.name.c_str();
  double value = setting.value();
  if (setting.kind == Setting::Kind::Switch) {
    bool on = value != 0;
    if (ImGui::Checkbox(label, &on)) setting.assign(on ? 1 : 0);
  } else if (setting.kind == Setting::Kind::Choice) {
    if (ImGui::BeginCombo(label, setting.text().c_str())) {
      for (std::size_t i = 0; i < setting.words.size(); ++i) {
        if (ImGui::Selectable(setting.words[i].c_str())) setting.assign(static_cast<double>(i));
      }
      ImGui::EndCombo();
    }
  } else {
    const bool wide = setting.min > 0 && setting.max / setting.min > 100;
    const char* format = setting.kind == Setting::Kind::Integer ? "%.0f" : "%.3f";
    if (ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &setting.min, &setting.max, format,
                            wide ? ImGuiSliderFlags_Logarithmic : 0) &&
        setting.accepts(value)) {
      setting.assign(value);
    }
  }
  tooltip(setting.help);
}

}  // namespace vsm
