// Changing settings from outside: --set, the named presets, and preset files.
#pragma once

#include <filesystem>

#include "common/core/setting.hpp"
#include "common/world/camera.hpp"

namespace vsm {

/// The NAME of "NAME=VALUE". Throws UsageError.
std::string nameIn(const std::string& assignment);

/// Applies "NAME=VALUE". Throws UsageError.
void applyAssignment(const SettingList& settings, const std::string& assignment);

bool isNamedPreset(const std::string& name);

/// The view that a preset file may hold besides its settings.
struct SavedView {
  std::optional<Camera> camera;
  std::optional<float> fovDegrees;
  std::optional<glm::dvec3> sun;
};

/// `low`, `medium` or `high`, or the path of a file. A file that fails changes nothing.
SavedView applyPreset(const SettingList& settings, const std::string& nameOrFile);

/// A preset file of `view` and of the settings that differ from their defaults.
std::string presetText(const SettingList& settings, const SavedView& view = {});

/// The options that give `view` and these settings, for a POSIX shell.
std::string optionsText(const SettingList& settings, const SavedView& view,
                        const char* setOption = "--set");

/// One word for a POSIX shell, whatever it holds.
std::string shellWord(const std::string& text);

}  // namespace vsm
