// The life of a chapter's program, from command line to exit code.
#include <fmt/format.h>

#include <chrono>
#include <csignal>

#include "common/app/cli/comparison.hpp"
#include "common/app/cli/frame_dump.hpp"
#include "common/app/cli/listings.hpp"
#include "common/app/cli/request.hpp"
#include "common/app/platform/files.hpp"
#include "common/app/platform/headless_context.hpp"
#include "common/app/ui/panel.hpp"
#include "common/app/viewer/camera_control.hpp"
#include "common/app/viewer/loading.hpp"

namespace vsm {
namespace {

/// With --frames, time and size are fixed, so that the same options give the same picture.
void playFixed(const Request& request, Viewer& viewer, Shot start, Window* window) {
  const Options& options = request.options;
  Panel panel(request, options.scene);
  for (int number = 0; number < options.frames && !(window && window->closing()); ++number) {
    const auto draw = [&] { viewer.draw(shotAlongPath(start, options, number), kFixedSeconds); };
    if (number + 1 == options.frames && !options.dump.empty()) {
      dumpFrame(options.dump, draw);
    } else {
      draw();
    }
    if (!window) continue;
    window->beginFrame();
    viewer.refineReference();
    panel.draw(viewer, start);
    window->endFrame(viewer.picture());
  }
}

/// Returns the command line of the experiment that the user chose, or nothing if they have left.
std::vector<std::string> playInteractive(const Request& request, std::unique_ptr<OpenScene>& open,
                                         ModelLoader& loader, Window& window) {
  using Clock = std::chrono::steady_clock;
  std::optional<Panel> panel(std::in_place, request, open->name);
  Clock::time_point lastFrame = Clock::now();
  Clock::time_point lastPoll = lastFrame;
  do {
    const Input input = window.beginFrame();
    loader.drop(input.dropped);
    if (loader.replaceIfReady(open)) panel.emplace(request, open->name);
    loader.draw();
    Viewer& viewer = *open->viewer;
    Shot& shot = open->shot;

    const Clock::time_point now = Clock::now();
    const double seconds =
        std::min(std::chrono::duration<double>(now - std::exchange(lastFrame, now)).count(), 0.25);
    if (now - lastPoll > std::chrono::milliseconds(300)) {
      lastPoll = now;
      gl::pollShaderFolder();
    }

    if (input.togglePanel) panel->toggle();
    if (input.click) viewer.click(*input.click);
    if (!panel->paused()) steer(shot.camera, input, seconds);
    shot.size = window.size();
    panel->draw(viewer, shot);

    if (!panel->paused() || panel->takeStep()) {
      // The scene holds still for the reference, which could never catch up with it.
      viewer.draw(shot, viewer.usesReference() ? 0 : panel->paused() ? kFixedSeconds : seconds);
    } else {
      viewer.repaint();
    }
    viewer.refineReference();
    window.endFrame(viewer.picture());
  } while (!window.closing() && panel->chosenExperiment().empty());
  return panel->chosenExperiment();
}

void report(const Options& options, Viewer& viewer) {
  if (viewer.inspected()) fmt::print("{}", toText(viewer.inspection()));
  if (viewer.comparing()) {
    for (const RunFigures* side : {&viewer.figures(), viewer.otherFigures()}) {
      if (side) fmt::print("{:<15} {}\n", side->technique, side->summary());
    }
  } else if (const auto& error = viewer.figures().error) {
    fmt::print("error {:.2f}% over {} pixels; penumbra error {:.1f}% over {} pixels\n",
               error->percent, error->pixels, error->penumbraPercent, error->penumbraPixels);
  }
  fmt::print("{}", viewer.figures().lightsSummary());
  if (viewer.otherFigures()) fmt::print("{}", viewer.otherFigures()->lightsSummary());
  if (!options.screenshot.empty()) writeFile(options.screenshot, encodePng(viewer.screenshot()));
  if (!options.stats.empty())
    writeFile(options.stats, toJson(viewer.figures(), viewer.otherFigures()));
}

/// Null if the window is closed first.
std::unique_ptr<OpenScene> openFirstScene(const Request& request, ModelLoader& loader,
                                          Window* window) {
  std::unique_ptr<OpenScene> open;
  if (!window || !request.options.sceneIsFile()) {
    open = std::make_unique<OpenScene>();
    open->name = request.options.scene;
    // The viewer comes first, so that the driver compiles its shaders while the scene loads.
    open->viewer.emplace(open->scene, request.chapter, request.settings)
        .selectView(request.options.view);
    open->viewer->prepareShading();
    open->shot = request.loadScene(open->scene);
    if (open->scene.setLightCount)
      open->scene.setLightCount(open->scene.world, request.settings.lightCount);
    return open;
  }

  loader.start(request.options.scene);
  while (!open && !window->closing()) {
    window->beginFrame();
    loader.draw();
    window->endFrame();
    open = loader.take(request.options.sizeOrDefault(), std::chrono::milliseconds(30));
  }
  if (open) open->shot = request.firstShot(open->scene);
  return open;
}

/// Returns the same as playInteractive().
std::vector<std::string> play(const Request& request, Window* window) {
  const Options& options = request.options;
  request.suitGpu();
  if (options.compare == "all") {
    Scene scene;
    const Shot start = request.loadScene(scene);
    printComparison(options, request.describe, scene, start);
    return {};
  }

  ModelLoader loader(request);
  std::unique_ptr<OpenScene> open = openFirstScene(request, loader, window);
  if (!open) return {};
  Viewer& viewer = *open->viewer;
  const Shot start = open->shot;
  if (const auto count = std::ssize(viewer.lights().slots());
      request.settings.shownLight >= count) {
    throw UsageError(
        fmt::format("lights.shown counts from 0, and this scene has {} lights", count));
  }
  viewer.selectView(options.view);
  if (request.compared) viewer.compareWith(*request.compared);
  if (options.compare == "reference") viewer.compareWithReference();
  if (options.inspect) {
    const glm::dvec2 share = (glm::dvec2(*options.inspect) + 0.5) / glm::dvec2(start.size);
    viewer.inspect(glm::dvec2(share.x, 1 - share.y));
  }
  if (options.frames || !options.stats.empty()) viewer.keepAllFigures();

  if (options.frames) {
    playFixed(request, viewer, start, window);
  } else {
    std::vector<std::string> next = playInteractive(request, open, loader, *window);
    if (!next.empty() || (options.screenshot.empty() && options.stats.empty())) return next;
  }
  open->viewer->finish();
  report(options, *open->viewer);
  return {};
}

/// An experiment starts the chapter afresh in the same window.
void playInWindow(const Request& first) {
  Window window(first.chapter.name, first.options.sizeOrDefault(), !first.options.size);
  for (std::vector<std::string> next = play(first, &window); !next.empty();) {
    std::vector<const char*> arguments;
    arguments.reserve(next.size());
    for (const std::string& word : next) arguments.push_back(word.c_str());
    Options options =
        parseOptions(static_cast<int>(arguments.size()), arguments.data(), "", "").value();
    options.screenshot = first.options.screenshot;
    options.stats = first.options.stats;
    next = play(Request(options, first.describe), &window);
  }
}

/// A program that is started in the build folder reads its shaders from the source tree, so that
/// edits show at once. A copy of it keeps to those that it was built with.
void followSourceTree(const std::filesystem::path& program) {
  std::error_code absent;
  if (std::getenv("VSM_SHADERS") == nullptr &&
      std::filesystem::equivalent(std::filesystem::absolute(program).parent_path(),
                                  VSM_PROGRAM_FOLDER, absent) &&
      std::filesystem::is_directory(VSM_SOURCE_FOLDER "/shaders"))
    gl::readShadersFrom(VSM_SOURCE_FOLDER "/shaders");
}

void start(int argc, char** argv, Chapter (*describe)()) {
  const std::optional<Options> options =
      parseOptions(argc, argv, describe().name, describe().summary);
  if (!options) return;
  followSourceTree(argv[0]);
  if (!options->dump.empty()) requireFreshFolder(options->dump);
  const Request request(*options, describe);
  if (options->list) {
    printList(request.chapter);
  } else if (options->doctor) {
    const HeadlessContext context;
    printDoctor();
  } else if (options->headless) {
    const HeadlessContext context;
    play(request, nullptr);
  } else {
    playInWindow(request);
  }
}

}  // namespace

int run(int argc, char** argv, Chapter (*describe)()) {
  return runProgram([&] { start(argc, argv, describe); });
}

int runProgram(const std::function<void()>& body) {
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // `--list | head` is no reason to die
#endif
  try {
    if (const char* folder = std::getenv("VSM_SHADERS")) gl::readShadersFrom(folder);
    body();
    return 0;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    std::fputs("error: out of memory; use a smaller scene, --size or pool.pages\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  }
  return 1;
}

}  // namespace vsm
