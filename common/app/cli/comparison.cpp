#include "common/app/cli/comparison.hpp"

#include <fmt/ranges.h>

#include "common/app/cli/presets.hpp"
#include "common/app/viewer/camera_control.hpp"
#include "common/gl/context.hpp"

namespace vsm {

void suitModels(const Chapter& chapter) {
  for (const std::string& assignment : chapter.forModels) {
    const Setting& setting = *chapter.settings.find(nameIn(assignment));
    if (setting.value() == setting.initial) applyAssignment(chapter.settings, assignment);
  }
}

void configure(Chapter& chapter, const Options& options, const Variant& variant) {
  if (options.sceneIsFile()) suitModels(chapter);
  if (isNamedPreset(options.preset)) applyPreset(chapter.settings, options.preset);
  for (const std::string& assignment : options.assignments) {
    if (chapter.settings.find(nameIn(assignment))) applyAssignment(chapter.settings, assignment);
  }
  for (const std::string& assignment : variant.assignments)
    applyAssignment(chapter.settings, assignment);
}

std::vector<Chapter> chaptersUpTo(Chapter (*describe)()) {
  std::vector<Chapter> chapters;
  for (; describe; describe = chapters.front().previous)
    chapters.insert(chapters.begin(), describe());
  return chapters;
}

Chapter chapterNamed(const std::string& wanted, Chapter (*describe)(), const std::string& option,
                     const std::string& otherChoices) {
  std::vector<std::string> names;
  for (Chapter& chapter : chaptersUpTo(describe)) {
    names.push_back(chapter.name);
    const std::string number = chapter.name.substr(0, 2);
    if (wanted == chapter.name || wanted == number || "0" + wanted == number)
      return std::move(chapter);
  }
  throw UsageError(fmt::format("{} cannot be '{}'; give {}one of {}", option, wanted, otherChoices,
                               fmt::join(names, ", ")));
}

std::optional<Chapter> chapterToCompare(const Options& options, Chapter (*describe)()) {
  const std::string& wanted = options.compare;
  if (wanted.empty() || wanted == "reference" || wanted == "all") {
    if (options.compareAssignments.empty()) return std::nullopt;
    throw UsageError("--compare-set has no chapter to set; add --compare CHAPTER");
  }

  Chapter chapter = chapterNamed(wanted, describe, "--compare", "reference, all or ");
  if (options.sceneIsFile()) suitModels(chapter);
  if (isNamedPreset(options.preset)) applyPreset(chapter.settings, options.preset);
  for (const std::string& assignment : options.compareAssignments)
    applyAssignment(chapter.settings, assignment);
  return chapter;
}

void printComparison(const Options& options, Chapter (*describe)(), Scene& scene,
                     const Shot& start) {
  fmt::print("{}, {}x{}, {} frames, on {}\n", options.scene, start.size.x, start.size.y,
             *options.frames, gl::capabilities().renderer);
  std::shared_ptr<const ReferenceImage> truth;
  const std::vector<Chapter> chapters = chaptersUpTo(describe);
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    for (const Variant& variant : chapters[index].variants) {
      Chapter chapter = std::move(chaptersUpTo(describe)[index]);
      ViewerSettings settings;
      settings.declareIn(chapter);
      configure(chapter, options, variant);

      Viewer viewer(scene, chapter, settings);
      viewer.selectView("visibility");
      viewer.keepAllFigures();
      Shot shot;
      for (int number = 0; number < options.frames; ++number) {
        shot = shotAlongPath(start, options, number);
        viewer.draw(shot, kFixedSeconds);
      }
      viewer.finish();

      // Every run ends on the same shot of the same scene, so one reference serves them all.
      if (!truth && canTrace())
        truth = Reference().finish(scene.world, settings.lit(shot, scene.camera.target));
      RunFigures figures = viewer.figures();
      if (truth) figures.error = measureError(viewer.readVisibility(), *truth);
      fmt::print("{:<19}{:<13}{} {:9} triangles\n", chapter.name, variant.name, figures.summary(),
                 figures.frames.back().counts["triangles_drawn"]);
      std::fflush(stdout);
    }
  }
}

}  // namespace vsm
