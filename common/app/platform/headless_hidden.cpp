#include <GLFW/glfw3.h>

#include "common/app/platform/glfw_window.hpp"
#include "common/app/platform/headless_context.hpp"

namespace vsm {

HeadlessContext::HeadlessContext() { openGlfwWindow("headless", {64, 64}, false); }

HeadlessContext::~HeadlessContext() { glfwTerminate(); }

GLADapiproc HeadlessContext::getProcAddress(const char* name) { return glfwGetProcAddress(name); }

}  // namespace vsm
