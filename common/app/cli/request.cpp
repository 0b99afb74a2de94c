#include "common/app/cli/request.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/app/cli/comparison.hpp"
#include "common/app/cli/presets.hpp"
#include "common/app/platform/files.hpp"
#include "common/gl/context.hpp"
#include "common/import/companions.hpp"
#include "common/import/import.hpp"
#include "common/scenes/catalogue.hpp"

namespace vsm {
namespace {

namespace fs = std::filesystem;

/// A suggestion from the models beside `typed`, or from those in it if it is a folder.
std::string nearestModel(const fs::path& typed) {
  std::error_code ignored;
  const bool isFolder = fs::is_directory(typed, ignored);
  std::vector<std::string> names;
  for (const fs::directory_entry& entry :
       fs::directory_iterator("." / (isFolder ? typed : typed.parent_path()), ignored)) {
    if (isModelFile(entry)) names.push_back(toUtf8(entry.path().filename()));
  }
  if (names.empty()) return "";
  return suggestion(isFolder ? std::ranges::min(names) : toUtf8(typed.filename()), names);
}

void check(const Options& options, const Chapter& chapter) {
  std::vector<std::string> views;
  for (const DebugView& view : allViews(chapter)) views.push_back(view.name);
  if (std::ranges::find(views, options.view) == views.end()) {
    throw UsageError(fmt::format("unknown view '{}'{}; --list shows this chapter's views",
                                 options.view, suggestion(options.view, views)));
  }
  if (options.view == "difference" && options.compare.empty()) {
    throw UsageError("the difference view needs two sides; add --compare CHAPTER");
  }
  if ((needsReference(options.view) || options.compare == "reference") && !canTrace())
    throw std::runtime_error(kNoTracerAdvice);
  if (options.compare == "all" && !(options.screenshot + options.stats).empty()) {
    throw UsageError("--compare all prints a table and saves no files; compare with one chapter");
  }

  if (options.inspect && glm::clamp(*options.inspect, glm::ivec2(0), options.sizeOrDefault() - 1) !=
                             *options.inspect) {
    throw UsageError("--inspect lies outside the picture; count pixels from 0 at its top left");
  }

  const fs::path scene = pathFromUtf8(options.scene);
  if (!findBuiltInScene(options.scene) && !fs::is_regular_file(scene)) {
    if (scene.has_extension() || scene.has_parent_path() || fs::is_directory(scene)) {
      throw std::runtime_error(fmt::format(
          "there is no model file {}{}; check the path, or see --list for built-in scenes",
          options.scene, nearestModel(scene)));
    }
    std::vector<std::string> names;
    for (const BuiltInScene& builtIn : builtInScenes()) names.emplace_back(builtIn.name);
    throw UsageError(fmt::format("unknown scene '{}'{}; --list shows the built-in ones",
                                 options.scene, suggestion(options.scene, names)));
  }
  for (const std::string& file : {options.screenshot, options.stats}) {
    if (!file.empty()) requireWritable(file);
  }
}

/// In a table of all techniques, a setting of any one of them may be given.
bool belongsToEarlierChapter(const std::string& assignment, Chapter (*describe)()) {
  return std::ranges::any_of(chaptersUpTo(describe), [&](const Chapter& chapter) {
    return chapter.settings.find(nameIn(assignment)) != nullptr;
  });
}

}  // namespace

Request::Request(Options parsed, Chapter (*describer)())
    : options(std::move(parsed)),
      describe(describer),
      chapter(describe()),
      compared(chapterToCompare(options, describe)) {
  settings.declareIn(chapter);
  if (options.scene.empty()) options.scene = chapter.scene;
  if (options.sceneIsFile()) suitModels(chapter);
  if (!options.preset.empty()) {
    const SavedView saved = applyPreset(chapter.settings, options.preset);
    if (!options.camera) options.camera = saved.camera;
    if (!options.fovDegrees) options.fovDegrees = saved.fovDegrees;
    if (!options.sun) options.sun = saved.sun;
  }
  if (!options.sun && !options.sunTo) {
    for (const std::string& assignment : chapter.withoutSun)
      applyAssignment(chapter.settings, assignment);
  }
  for (const std::string& assignment : options.assignments) {
    if (options.compare == "all" && belongsToEarlierChapter(assignment, describe)) continue;
    applyAssignment(chapter.settings, assignment);
  }
  settings.repeatable = options.frames.has_value();
  if (settings.scoreAllLights && !canTrace()) throw std::runtime_error(kNoTracerAdvice);
  check(options, chapter);
}

void Request::suitGpu() const {
  const bool chosen = options.frames || !options.preset.empty() || options.scene != "valley";
  if (chosen || !gl::capabilities().weak) return;

  // Only what the user has left alone.
  const std::map<std::string, double> smaller{{"valley.size", 4}, {"valley.detail", 0.4}};
  for (const Setting& setting : chapter.settings.all()) {
    const auto sets = [&](const std::string& text) { return nameIn(text) == setting.name; };
    if (std::ranges::any_of(options.assignments, sets)) continue;
    if (setting.low) setting.assign(*setting.low);
    if (smaller.contains(setting.name)) setting.assign(smaller.at(setting.name));
  }
  fmt::print(
      "This GPU is slow, so the valley starts small, with the low preset; --preset medium "
      "overrides that.\n");
}

Shot Request::loadScene(Scene& scene) const {
  if (const BuiltInScene* builtIn = findBuiltInScene(options.scene)) {
    scene.valley = settings.valley;
    builtIn->build(scene);
  } else {
    importModel(pathFromUtf8(options.scene), scene);
    scene.frameCamera(options.fovDegrees.value_or(Camera{}.fovDegrees), options.sizeOrDefault());
  }
  return firstShot(scene);
}

Shot Request::firstShot(const Scene& scene) const {
  Shot shot{options.camera.value_or(scene.camera),
            {options.sun.value_or(scene.sunDirection)},
            options.sizeOrDefault()};
  shot.camera.fovDegrees = options.fovDegrees.value_or(Camera{}.fovDegrees);
  shot.camera.nearMetres = scene.camera.nearMetres;
  return shot;
}

}  // namespace vsm
