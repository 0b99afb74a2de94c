#include "bench/trial.hpp"

#include <chrono>
#include <sstream>

#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/comparison.hpp"
#include "common/app/cli/presets.hpp"
#include "common/app/viewer/camera_control.hpp"
#include "common/app/viewer/viewer.hpp"

namespace vsm::bench {
namespace {

struct Contestant {
  Contestant(const std::string& technique, const Options& options) {
    std::istringstream parts(technique);
    std::string number;
    std::getline(parts, number, ':');
    Variant variant;
    for (std::string part; std::getline(parts, part, ':');) variant.assignments.push_back(part);

    chapter = chapterNamed(number, completeChapter, "--technique");
    settings.declareIn(chapter);
    configure(chapter, options, variant);
  }
  Contestant(const Contestant&) = delete;
  Contestant& operator=(const Contestant&) = delete;

  Chapter chapter;
  ViewerSettings settings;
};

}  // namespace

void checkTechnique(const std::string& technique, const Options& options) {
  const Contestant contestant(technique, options);
}

Trial::Trial(Scene& scene, const Shot& start, const Regime& regime, const Options& options,
             double maxSeconds)
    : scene_(scene),
      start_(start),
      regime_(regime),
      options_(options),
      maxSeconds_(maxSeconds),
      movers_(scene, start.camera, regime.movers) {}

std::optional<RunFigures> Trial::measure(const std::string& technique) {
  std::optional<RunFigures> figures = run(technique, false);
  const Contestant contestant(technique, options_);
  if (!figures ||
      !(contestant.chapter.hasOpenWorld || contestant.chapter.settings.find("raster.path")))
    return figures;

  // These chapters time only their stages, because timers cost time. A second run times each pass.
  const std::vector<FrameFigures> detailed = run(technique, true).value().frames;
  figures->frames.resize(std::min(figures->frames.size(), detailed.size()));
  for (std::size_t i = 0; i < figures->frames.size(); ++i)
    figures->frames[i].shadowPasses = detailed[i].shadowPasses;
  return figures;
}

std::optional<RunFigures> Trial::run(const std::string& technique, bool timeEveryPass) {
  Contestant contestant(technique, options_);
  contestant.settings.timeEveryPass = timeEveryPass;
  if (regime_.assignment) {
    if (!contestant.chapter.settings.find(nameIn(regime_.assignment))) return std::nullopt;
    applyAssignment(contestant.chapter.settings, regime_.assignment);
  }
  Viewer viewer(scene_, contestant.chapter, contestant.settings);
  viewer.selectView("visibility");
  viewer.keepAllFigures();
  int number = 0;
  Shot shot;
  const auto draw = [&] {
    shot = regime_.shotAt(start_, number++ * kFixedSeconds);
    viewer.draw(shot, kFixedSeconds);
  };

  while (number < kWarmUpFrames) draw();
  std::optional<ShadowError> error;
  if (canTrace()) error = score(viewer.readVisibility(), viewer.shot());

  // One more frame goes unreported, in which the GPU wakes from waiting for the reference.
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(maxSeconds_);
  for (int i = 0;
       i <= options_.frames.value() && (i <= 10 || std::chrono::steady_clock::now() < deadline);
       ++i)
    draw();
  viewer.finish();

  RunFigures figures = viewer.figures();
  figures.technique = technique;
  figures.frames.erase(figures.frames.begin(), figures.frames.begin() + kWarmUpFrames + 1);
  figures.error = error;
  return figures;
}

// A picture a third as wide looks through the middle one of each 3 x 3 pixels, with a ninth of the
// rays.
ShadowError Trial::score(const std::vector<float>& visibility, Shot shot) {
  const glm::ivec2 size = shot.size;
  const int stride = size % 3 == glm::ivec2(0) ? 3 : 1;
  shot.size /= stride;
  if (!truth_) truth_ = Reference().finish(scene_.world, shot);

  std::vector<float> samples;
  for (int y = stride / 2; y < size.y; y += stride) {
    for (int x = stride / 2; x < size.x; x += stride) samples.push_back(visibility[y * size.x + x]);
  }
  return measureError(samples, *truth_);
}

}  // namespace vsm::bench
