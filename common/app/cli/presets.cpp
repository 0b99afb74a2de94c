#include "common/app/cli/presets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>

#include "common/app/cli/options.hpp"

namespace vsm {
namespace {

constexpr int kPresetVersion = 1;

std::string nearestSetting(const SettingList& settings, const std::string& name) {
  std::vector<std::string> names;
  for (const Setting& setting : settings.all()) names.push_back(setting.name);
  return suggestion(name, names);
}

const Setting& settingNamed(const SettingList& settings, const std::string& name) {
  if (const Setting* setting = settings.find(name)) return *setting;
  throw UsageError(fmt::format("unknown setting '{}'{}; --list shows this chapter's settings", name,
                               nearestSetting(settings, name)));
}

double valueFor(const Setting& setting, const std::string& text) {
  std::optional<double> value = parseNumber(text);
  if (const auto& words = setting.words; !words.empty()) {
    std::string lower = text;
    for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
    const auto found = std::ranges::find(words, lower);
    value = found == words.end() ? std::nullopt : std::optional<double>(found - words.begin());
  }
  if (!value || !setting.accepts(*value)) {
    throw UsageError(
        fmt::format("{} cannot be '{}'; give {}", setting.name, text, setting.accepted()));
  }
  return *value;
}

nlohmann::json readPresetFile(const std::string& file) {
  std::ifstream stream(file);
  if (!stream || std::filesystem::is_directory(file)) {
    throw UsageError(
        fmt::format("there is no preset '{}'{}; give low, medium, high or the path of a saved file",
                    file, suggestion(file, {"low", "medium", "high"})));
  }
  nlohmann::json preset;
  try {
    preset = nlohmann::json::parse(stream, nullptr, true, true);
  } catch (const nlohmann::json::exception& error) {
    throw std::runtime_error(fmt::format(
        "{} is not JSON in UTF-8 ({}); correct it or save it again", file, error.what()));
  }
  if (!preset.is_object() || !preset["settings"].is_object()) {
    throw std::runtime_error(file +
                             R"( is no preset; write {"version": 1, "settings": {"NAME": VALUE}})");
  }
  const nlohmann::json version = preset.value("version", nlohmann::json(kPresetVersion));
  if (!version.is_number()) {
    throw std::runtime_error(file + R"( has a version that is no number; write "version": 1)");
  }
  if (version != kPresetVersion) {
    throw std::runtime_error(
        fmt::format("{} has version {} and this program reads version {}; update the program", file,
                    version.dump(), kPresetVersion));
  }
  return preset;
}

std::string textOf(const nlohmann::json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string textOf(const glm::dvec3& vector) {
  return fmt::format("{},{},{}", vector.x, vector.y, vector.z);
}

/// Each part of the view, by the name and in the form of its option.
std::vector<std::pair<std::string, std::string>> partsOf(const SavedView& view) {
  std::vector<std::pair<std::string, std::string>> parts;
  const auto rounded = [](const glm::dvec3& vector) {
    return textOf(glm::round(vector * 1e5) / 1e5);
  };
  if (view.camera)
    parts.emplace_back("camera", rounded(view.camera->eye) + "," + rounded(view.camera->target));
  if (view.fovDegrees) parts.emplace_back("fov", fmt::format("{}", *view.fovDegrees));
  if (view.sun) parts.emplace_back("sun", rounded(*view.sun));
  return parts;
}

SavedView viewIn(const nlohmann::json& preset, const std::string& file) {
  SavedView view;
  for (const auto& [key, value] : preset.items()) {
    const std::string where = fmt::format("\"{}\" in {}", key, file);
    if (key == "camera") {
      view.camera = parseCamera(where, textOf(value));
    } else if (key == "fov") {
      view.fovDegrees = parseFov(where, textOf(value));
    } else if (key == "sun") {
      view.sun = parseDirection(where, textOf(value));
    } else if (key != "version" && key != "settings") {
      throw UsageError(where + " is unknown; a preset has version, camera, fov, sun and settings");
    }
  }
  return view;
}

SavedView applyPresetFile(const SettingList& settings, const std::string& file) {
  std::vector<std::pair<const Setting*, double>> values;
  std::string skipped;
  const nlohmann::json preset = readPresetFile(file);
  const SavedView view = viewIn(preset, file);
  for (const auto& [name, value] : preset["settings"].items()) {
    // A preset from another chapter may set up stages that this one lacks.
    if (!settings.find(name)) {
      skipped += (skipped.empty() ? "" : ", ") + name + nearestSetting(settings, name);
      continue;
    }
    const Setting& setting = settingNamed(settings, name);
    values.emplace_back(&setting, valueFor(setting, textOf(value)));
  }
  for (const auto& [setting, value] : values) setting->assign(value);
  if (!skipped.empty()) {
    fmt::print(stderr, "warning: {} sets {}, unknown to this chapter; --list shows its settings\n",
               file, skipped);
  }
  return view;
}

std::pair<std::string, std::string> splitAssignment(const std::string& assignment) {
  static const std::regex kForm(R"(\s*([^=\s]+)\s*=\s*(.*?)\s*)");
  std::smatch parts;
  if (assignment.size() > 200 || !std::regex_match(assignment, parts, kForm)) {
    throw UsageError(
        fmt::format("--set cannot be '{:.200}'; give NAME=VALUE, as in sun.angle=0", assignment));
  }
  return {parts[1], parts[2]};
}

}  // namespace

std::string nameIn(const std::string& assignment) { return splitAssignment(assignment).first; }

void applyAssignment(const SettingList& settings, const std::string& assignment) {
  const auto [name, text] = splitAssignment(assignment);
  const Setting& setting = settingNamed(settings, name);
  setting.assign(valueFor(setting, text));
}

bool isNamedPreset(const std::string& name) {
  return name == "low" || name == "medium" || name == "high";
}

SavedView applyPreset(const SettingList& settings, const std::string& nameOrFile) {
  if (!isNamedPreset(nameOrFile)) return applyPresetFile(settings, nameOrFile);
  for (const Setting& setting : settings.all()) {
    std::optional<double> value;
    if (nameOrFile == "low") value = setting.low;
    if (nameOrFile == "high") value = setting.high;
    if (setting.low || setting.high) setting.assign(value.value_or(setting.initial));
  }
  return {};
}

std::string shellWord(const std::string& text) {
  static const std::regex kPlain(R"([\w./-]+)");
  if (text.size() < 1000 && std::regex_match(text, kPlain)) return text;
  return fmt::format("'{}'", std::regex_replace(text, std::regex("'"), R"('\'')"));
}

std::string optionsText(const SettingList& settings, const SavedView& view, const char* setOption) {
  std::string text;
  for (const auto& [name, value] : partsOf(view)) text += fmt::format(" --{} {}", name, value);
  for (const Setting& setting : settings.all()) {
    if (setting.value() != setting.initial)
      text += fmt::format(" {} {}={}", setOption, setting.name, setting.text());
  }
  return text;
}

std::string presetText(const SettingList& settings, const SavedView& view) {
  nlohmann::ordered_json preset{{"version", kPresetVersion}};
  for (const auto& [name, value] : partsOf(view)) preset[name] = value;
  preset["settings"] = nlohmann::json::object();
  for (const Setting& setting : settings.all()) {
    if (setting.value() == setting.initial) continue;
    preset["settings"][setting.name] = setting.kind != Setting::Kind::Choice
                                           ? nlohmann::json::parse(setting.text())
                                           : nlohmann::json(setting.text());
  }
  return preset.dump(2) + '\n';
}

}  // namespace vsm
