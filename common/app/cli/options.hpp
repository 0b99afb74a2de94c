// The command line that all chapters share.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/world/camera.hpp"

namespace vsm {

/// The user asked for something that makes no sense. It ends the program with exit code 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

constexpr int kMaxPictureSide = 8192;

struct Options {
  std::string scene;  ///< Empty for the chapter's own.
  std::optional<Camera> camera, cameraTo;
  std::optional<float> fovDegrees;
  std::optional<glm::dvec3> sun, sunTo;
  std::optional<glm::ivec2> size;
  std::optional<int> frames;
  bool headless = false;
  std::string view = "shaded";
  std::string screenshot, stats, dump, preset;
  std::vector<std::string> assignments;  ///< NAME=VALUE
  std::string compare;
  std::vector<std::string> compareAssignments;
  std::optional<glm::ivec2> inspect;  ///< From the top left.
  bool list = false;
  bool doctor = false;

  bool sceneIsFile() const;
  glm::ivec2 sizeOrDefault() const { return size.value_or(glm::ivec2(1280, 720)); }
};

/// Nothing if the user only wanted the help, which has then been printed.
std::optional<Options> parseOptions(int argc, const char* const* argv, const std::string& program,
                                    const std::string& summary);

// These read what the options of the same names take. They throw UsageError, naming `option`.
Camera parseCamera(const std::string& option, const std::string& text);
glm::dvec3 parseDirection(const std::string& option, const std::string& text);
float parseFov(const std::string& option, const std::string& text);

/// A finite number with nothing but spaces around it.
std::optional<double> parseNumber(std::string_view text);

/// " (did you mean X?)" if one of `names` is near to `typed`, and nothing otherwise.
std::string suggestion(const std::string& typed, const std::vector<std::string>& names);

}  // namespace vsm
