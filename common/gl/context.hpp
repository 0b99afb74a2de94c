// What the current OpenGL context can do, and its error reports.
#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <optional>
#include <string>

namespace vsm::gl {

/// What a driver must offer. Every message about an unfit driver ends with this.
constexpr const char* kDriverAdvice =
    "OpenGL 4.6 is needed (or 4.5 with ARB_indirect_parameters and ARB_shader_draw_parameters); "
    "update the graphics driver, or on Linux set LIBGL_ALWAYS_SOFTWARE=1 (macOS stops at 4.1)";

struct Capabilities {
  std::string renderer;
  std::string version;
  bool gl46 = false;
  bool bindless = false;
  std::size_t maxHandles = SIZE_MAX;  ///< Of bindless textures, for one world.
  bool pipelineStatistics = false;
  bool software = false;  ///< Renders on the CPU, where timer queries cannot be trusted.
  bool weak = false;      ///< By its name, it is that or an integrated GPU.
  bool layerFromVertex = false;
  /// It spends CPU time on every draw that a multi-draw has room for, whatever the GPU's count
  /// says.
  bool recordsEveryDraw = false;
  int maxTextureSize = 0;
  GLint64 maxStorageBytes = 0;  ///< The largest storage block that a shader can address.
};

/// Loads the entry points of the current context. Throws if the driver is too old.
void load(GLADloadfunc getProcAddress);

const Capabilities& capabilities();

/// glGet, as functions.
GLint stateOf(GLenum name);
GLint stateOf(GLenum name, GLuint index);
GLint64 wideStateOf(GLenum name, GLuint index);

/// Storage blocks are the one thing of which the later chapters need more than OpenGL guarantees.
/// Returns what this driver lacks, if anything.
std::optional<std::string> tooFewStorageBlocks();

/// From now on, remembers the first error that the driver's debug output reports. With
/// VSM_GL_LOG set in the environment, its performance warnings are printed too.
void collectErrors();

/// Call it after allocating. Throws if the driver had no room, before anything uses the object.
void throwIfOutOfMemory(std::string_view name, std::int64_t bytes);

/// Throws the error that was remembered, if any, and forgets it.
void throwIfError();

}  // namespace vsm::gl
