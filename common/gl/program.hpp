// A linked shader program that rebuilds itself when its files change.
#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "common/gl/object.hpp"
#include "common/gl/pass.hpp"
#include "common/gl/shader_source.hpp"

namespace vsm::gl {

/// When a program starts the compiler. A driver can work on many programs at once, so it is best to
/// start at once, except for a program that most scenes never run.
enum class Compile { Now, OnFirstUse };

class Program {
 public:
  /// `files` lie under shaders/, and their endings (.comp, .vert, .frag) give their stages.
  Program(std::initializer_list<std::string> files, Hooks hooks = {},
          Compile compile = Compile::Now);
  explicit Program(const std::string& file, Hooks hooks = {}, Compile compile = Compile::Now)
      : Program({file}, std::move(hooks), compile) {}

  /// Makes the program current, for one dispatch or a run of draws. The first use waits for the
  /// compiler, and throws its log if the files do not build.
  Pass use();

 private:
  /// A program that the driver may still be working on.
  struct Build {
    std::vector<ShaderSource> sources;
    std::vector<Object> shaders;
    Object program;
    std::string text;
  };

  void startBuild();
  void finishBuild();

  std::vector<std::string> files_;
  Hooks hooks_;
  unsigned generation_ = shaderGeneration();
  std::optional<Build> pending_;
  std::string builtText_;
  Object object_;
  Interface interface_;
};

/// Why the latest edit did not build, or nothing. The program concerned keeps its last good code.
const std::string& reloadError();

}  // namespace vsm::gl
