#include "common/gl/context.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <regex>
#include <stdexcept>
#include <thread>
#include <utility>

namespace vsm::gl {
namespace {

Capabilities current;
std::string firstError;

std::string driverString(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

bool hasExtension(std::string_view name) {
  GLint count = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &count);
  for (GLint i = 0; i < count; ++i) {
    if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i))) return true;
  }
  return false;
}

void GLAD_API_PTR onDebugMessage(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                 GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
  const bool fault = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
  if (fault && firstError.empty()) firstError = message;
  static const bool kLog = std::getenv("VSM_GL_LOG") != nullptr;
  if (kLog && type == GL_DEBUG_TYPE_PERFORMANCE) std::fprintf(stderr, "OpenGL: %s\n", message);
}

}  // namespace

void load(GLADloadfunc getProcAddress) {
  if (getProcAddress == nullptr || vsm_gladLoadGL(getProcAddress) == 0) {
    throw std::runtime_error("no OpenGL context is current; create one before loading");
  }
  current = {.renderer = driverString(GL_RENDERER),
             .version = driverString(GL_VERSION),
             .gl46 = VSM_GL_VERSION_4_6 != 0,
             .bindless = VSM_GL_ARB_bindless_texture != 0};
  current.software = current.renderer.find("llvmpipe") != std::string::npos;
  static const std::regex kIntegrated(
      R"(Intel.*(HD|Iris|Xe|\) Graphics)|Radeon(\(TM\))? (Graphics|Vega \d+ Graphics|\d+M)|Basic Render)");
  current.weak = current.software || std::regex_search(current.renderer, kIntegrated);
  // OpenGL has no query for it. Zink has room for about a thousand in all, and then crashes.
  if (current.renderer.starts_with("zink")) current.maxHandles = 256;
  current.recordsEveryDraw = current.renderer.starts_with("Mesa Intel");

  if (!current.gl46) {
    if (!VSM_GL_VERSION_4_5 || !VSM_GL_ARB_indirect_parameters ||
        !VSM_GL_ARB_shader_draw_parameters) {
      throw std::runtime_error(fmt::format("the driver of {} is too old (OpenGL {}): {}",
                                           current.renderer, current.version, kDriverAdvice));
    }
    // The same function under its older name, so that the rest of the code can speak 4.6.
    glMultiDrawElementsIndirectCount = glMultiDrawElementsIndirectCountARB;
  }
  current.layerFromVertex = hasExtension("GL_ARB_shader_viewport_layer_array");
  current.pipelineStatistics = current.gl46 || hasExtension("GL_ARB_pipeline_statistics_query");
  if (hasExtension("GL_KHR_parallel_shader_compile")) {
    using SetThreads = void(GLAD_API_PTR*)(GLuint);
    reinterpret_cast<SetThreads>(getProcAddress("glMaxShaderCompilerThreadsKHR"))(
        std::thread::hardware_concurrency());
  }
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &current.maxTextureSize);
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &current.maxStorageBytes);
}

GLint stateOf(GLenum name, GLuint index) {
  GLint value = 0;
  glGetIntegeri_v(name, index, &value);
  return value;
}

GLint64 wideStateOf(GLenum name, GLuint index) {
  GLint64 value = 0;
  glGetInteger64i_v(name, index, &value);
  return value;
}

GLint stateOf(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

const Capabilities& capabilities() { return current; }

std::optional<std::string> tooFewStorageBlocks() {
  struct Need {
    GLenum limit;
    GLint count;
    const char* where;
  };
  for (const Need& need : {Need{GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, 16, "at once"},
                           Need{GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, 16, "in a compute shader"},
                           Need{GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS, 8, "in a vertex shader"},
                           Need{GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS, 16, "in a program"}}) {
    const GLint allowed = stateOf(need.limit);
    if (allowed < need.count) {
      return fmt::format("the driver of {} allows {} storage blocks {}, and {} are needed",
                         current.renderer, allowed, need.where, need.count);
    }
  }
  return std::nullopt;
}

void collectErrors() {
  glEnable(GL_DEBUG_OUTPUT);
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);  // so that a breakpoint in the callback shows the caller
  glDebugMessageCallback(onDebugMessage, nullptr);
  // Compile errors are reported by Program, with their true file and line.
  glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr,
                        GL_FALSE);
}

void throwIfOutOfMemory(std::string_view name, std::int64_t bytes) {
  if (glGetError() != GL_OUT_OF_MEMORY) return;
  firstError.clear();
  throw std::runtime_error(
      fmt::format("the GPU is out of memory, with {} MiB wanted for '{}'; use a smaller scene, "
                  "--size or pool.pages",
                  bytes >> 20, name));
}

void throwIfError() {
  if (!firstError.empty()) {
    throw std::runtime_error("OpenGL error: " + std::exchange(firstError, {}));
  }
}

}  // namespace vsm::gl
