// Opening a GLFW window with a recent enough OpenGL context.
#pragma once

#include <glm/vec2.hpp>
#include <string>

struct GLFWwindow;

namespace vsm {

/// It starts hidden. Its context is current and loaded. glfwTerminate() closes it.
GLFWwindow* openGlfwWindow(const std::string& title, glm::ivec2 size, bool scaleToMonitor);

}  // namespace vsm
