#include "common/app/cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <numeric>
#include <sstream>

#include "common/scenes/catalogue.hpp"

namespace vsm {
namespace {

/// Level 6 counts 2 cm pages in 32 bits, which reaches 42,000 km.
constexpr double kMaxCoordinate = 1e7;

std::vector<double> parseNumbers(const std::string& option, const std::string& text, char separator,
                                 std::size_t count, const char* example) {
  std::vector<double> numbers;
  std::istringstream stream(text + separator);
  bool valid = true;
  for (std::string part; std::getline(stream, part, separator);) {
    const std::optional<double> number = parseNumber(part);
    valid = valid && number;
    numbers.push_back(number.value_or(0));
  }
  if (!valid || numbers.size() != count) {
    throw UsageError(fmt::format("{} cannot be '{}'; give {} numbers, as in {} {}", option, text,
                                 count, option, example));
  }
  return numbers;
}

glm::ivec2 parseSize(const std::string& option, const std::string& text) {
  const auto n = parseNumbers(option, CLI::detail::to_lower(text), 'x', 2, "1280x720");
  const auto fits = [](double side) {
    return side >= 1 && side <= kMaxPictureSide && side == std::floor(side);
  };
  if (!std::ranges::all_of(n, fits)) {
    throw UsageError(fmt::format("{} cannot be {}; give whole numbers from 1 to {}", option, text,
                                 kMaxPictureSide));
  }
  return {n[0], n[1]};
}

int parseFrames(const std::string& option, const std::string& text) {
  const double count = parseNumber(text).value_or(0);
  if (count < 1 || count > 1e7 || count != std::floor(count)) {
    throw UsageError(
        fmt::format("{} cannot be {}; give a whole number from 1 to 10000000", option, text));
  }
  return static_cast<int>(count);
}

glm::ivec2 parsePixel(const std::string& option, const std::string& text) {
  const auto n = parseNumbers(option, text, ',', 2, "640,500");
  return glm::clamp(glm::dvec2(n[0], n[1]), -1.0, double{kMaxPictureSide});
}

void declareOptions(CLI::App& app, Options& options) {
  const auto parsed = [&](const std::string& name, const char* form, auto& target, auto parse,
                          const char* help) {
    app.add_option_function<std::string>(
           name, [&target, parse, name](const std::string& text) { target = parse(name, text); },
           help)
        ->type_name(form);
  };
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_option("--scene", options.scene, "A built-in scene or a model file")
      ->type_name("NAME|FILE");
  parsed("--camera", "EX,EY,EZ,TX,TY,TZ", options.camera, parseCamera, "Eye and target");
  parsed("--fov", "DEG", options.fovDegrees, parseFov, "Vertical field of view (60)");
  parsed("--sun", "X,Y,Z", options.sun, parseDirection, "Direction toward the sun");
  parsed("--camera-to", "EX,EY,EZ,TX,TY,TZ", options.cameraTo, parseCamera,
         "Where the camera is in the last frame");
  parsed("--sun-to", "X,Y,Z", options.sunTo, parseDirection, "Where the sun is in the last frame");
  parsed("--size", "WxH", options.size, parseSize, "Size of the picture (1280x720)");
  parsed("--frames", "N", options.frames, parseFrames, "Draw N frames of 1/60 s each, then exit");
  app.add_flag("--headless", options.headless,
               "No window and no display; one frame unless --frames");
  app.add_option("--view", options.view, "What to show; see --list")->type_name("NAME");
  app.add_option("--screenshot", options.screenshot, "Save the last frame")->type_name("FILE.png");
  app.add_option("--stats", options.stats, "Save every frame's figures")->type_name("FILE.json");
  app.add_option("--dump", options.dump, "Save the inputs and outputs of the last frame's passes")
      ->type_name("FOLDER");
  app.add_option("--preset", options.preset, "low, medium, high or a saved file")
      ->type_name("NAME|FILE");
  app.add_option(
         "--compare", options.compare,
         "Show this or an earlier chapter, or the reference, on the right; all prints a table")
      ->type_name("CHAPTER|reference|all");
  const auto assignments = [&](const char* name, std::vector<std::string>& target,
                               const char* help) {
    app.add_option(name, target, help)
        ->type_name("NAME=VALUE")
        ->option_text("NAME=VALUE")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->allow_extra_args(false);
  };
  assignments("--set", options.assignments, "Change a setting, after the preset; may be repeated");
  assignments("--compare-set", options.compareAssignments, "The same for the compared chapter");
  parsed("--inspect", "X,Y", options.inspect, parsePixel,
         "Follow this pixel, counted from the top left");
  app.add_flag("--list", options.list, "List the scenes, views and settings");
  app.add_flag("--doctor", options.doctor, "Say what this GPU and driver can do");
}

std::size_t editDistance(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

bool Options::sceneIsFile() const { return !scene.empty() && !findBuiltInScene(scene); }

Camera parseCamera(const std::string& option, const std::string& text) {
  const auto n = parseNumbers(option, text, ',', 6, "0,2,5,0,1,0");
  if (std::ranges::any_of(n, [](double value) { return std::abs(value) > kMaxCoordinate; })) {
    throw UsageError(option + " is too far out; keep within 10,000 km of the origin");
  }
  const Camera camera{.eye = {n[0], n[1], n[2]}, .target = {n[3], n[4], n[5]}};
  if (glm::distance(camera.eye, camera.target) < 1e-9) {
    throw UsageError(option + " has its eye on its target; move one of them");
  }
  return camera;
}

glm::dvec3 parseDirection(const std::string& option, const std::string& text) {
  const auto n = parseNumbers(option, text, ',', 3, "0.4,1,0.2");
  const double length = std::hypot(n[0], n[1], n[2]);
  if (!std::isnormal(length)) {
    throw UsageError(option +
                     " points nowhere; give the direction toward the sun, as in 0.4,1,0.2");
  }
  return glm::dvec3(n[0], n[1], n[2]) / length;
}

float parseFov(const std::string& option, const std::string& text) {
  const double degrees = parseNumber(text).value_or(0);
  if (degrees < 0.1 || degrees > 170) {
    throw UsageError(fmt::format("{} cannot be {}; give degrees from 0.1 to 170", option, text));
  }
  return static_cast<float>(degrees);
}

std::optional<Options> parseOptions(int argc, const char* const* argv, const std::string& program,
                                    const std::string& summary) {
  Options options;
  CLI::App app(summary, program);
  declareOptions(app, options);
  app.allow_extras();
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", app.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see --help", error.what()));
  }

  if (const auto extras = app.remaining(); !extras.empty()) {
    std::vector<std::string> names;
    for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
    throw UsageError(
        fmt::format("unknown option '{}'{}; see --help", extras[0], suggestion(extras[0], names)));
  }
  if (options.compare == "all") {
    options.headless = true;
    if (!options.frames) options.frames = 5;
  }
  if ((options.cameraTo || options.sunTo) && !options.frames) {
    throw UsageError("--camera-to and --sun-to need to know how long to take; add --frames N");
  }
  if (options.headless && !options.frames) options.frames = 1;
  if (!options.dump.empty() && (!options.frames || !options.compare.empty()))
    throw UsageError("--dump needs --frames or --headless, and cannot go with --compare");
  return options;
}

std::optional<double> parseNumber(std::string_view text) {
  std::istringstream stream{std::string(text)};
  double number = 0;
  char extra = 0;
  if (stream >> number && !(stream >> extra)) return number;
  return std::nullopt;
}

std::string suggestion(const std::string& typed, const std::vector<std::string>& names) {
  const auto distance = [lower = CLI::detail::to_lower(typed)](const std::string& name) {
    return editDistance(lower, name);
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  const bool similar = nearest != names.end() && distance(*nearest) <= 1 + typed.size() / 4;
  return similar ? fmt::format(" (did you mean {}?)", *nearest) : "";
}

}  // namespace vsm
