// Shader text: where it comes from, and how its includes are expanded.
//
//   #include "common/frame.glsl"       a file under shaders/; each is included once
//   #include MAP_SELECTION             a hook: the file that the program's hook table names for it
//   #include <glm/glm.hpp>             skipped; it belongs to the C++ half of a shared header
#pragma once

#include <compare>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace vsm::gl {

/// A file under shaders/. If `text` is given, that is its contents and no such file need exist.
struct ShaderFile {
  ShaderFile() = default;
  ShaderFile(const char* fileName) : name(fileName) {}
  ShaderFile(std::string fileName, std::string contents = {})
      : name(std::move(fileName)), text(std::move(contents)) {}
  auto operator<=>(const ShaderFile&) const = default;  // NOLINT(modernize-use-nullptr)

  std::string name;
  std::string text;
};

/// A hook table: for the name of each hook, the file that supplies it.
using Hooks = std::map<std::string, ShaderFile>;

/// Returns `table` with the entries of `overrides` added, or put in place of its own.
Hooks overrideHooks(const Hooks& table, Hooks overrides);

/// A shader with its includes expanded, which remembers where every line came from.
class ShaderSource {
 public:
  /// Targets GLSL 4.60, or else 4.50 with the draw parameters under their 4.60 names.
  ShaderSource(const ShaderFile& root, const Hooks& hooks, bool glsl460);

  const std::string& text() const { return text_; }
  /// The file itself and all that it includes.
  const std::vector<std::string>& files() const { return included_; }

  /// Rewrites the locations in a compiler's log as file:line.
  std::string locate(const std::string& log) const;

 private:
  struct Line {
    std::string text;
    std::string file;
    int number = 0;
  };
  void expand(const ShaderFile& file, const Hooks& hooks, const std::string& includedAt);
  /// Returns false if the line is not an #include.
  bool expandInclude(const Line& line, const Hooks& hooks);

  std::vector<std::string> included_;

  std::vector<Line> lines_;
  std::string text_;
};

/// Every file under shaders/, as it was when the program was built.
const std::map<std::string, std::string_view>& embeddedShaders();

/// Reads shaders from `folder` instead of the embedded copies. An empty path switches back.
void readShadersFrom(const std::filesystem::path& folder);

/// Starts a new generation if a file in that folder has changed since the last call.
void pollShaderFolder();

/// Programs rebuild themselves when this number changes.
unsigned shaderGeneration();

}  // namespace vsm::gl
