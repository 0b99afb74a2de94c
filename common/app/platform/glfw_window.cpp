#include "common/app/platform/glfw_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <stdexcept>

#include "common/gl/context.hpp"

#ifdef _WIN32
// On a laptop with two GPUs, NVIDIA's and AMD's drivers look for these, and hand out the faster.
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
#endif

namespace vsm {

GLFWwindow* openGlfwWindow(const std::string& title, glm::ivec2 size, bool scaleToMonitor) {
  if (glfwInit() == GLFW_FALSE) {
    const char* reason = "no reason given";
    glfwGetError(&reason);
    throw std::runtime_error(
        fmt::format("cannot open a window ({}); add --headless to run without one", reason));
  }
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, scaleToMonitor ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  for (const int minor : {6, 5}) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
    if (!window) continue;
    glfwMakeContextCurrent(window);
    gl::load(glfwGetProcAddress);
    gl::collectErrors();
    return window;
  }
  glfwTerminate();
  throw std::runtime_error(std::string("the graphics driver is too old: ") + gl::kDriverAdvice);
}

}  // namespace vsm
