#include "common/app/ui/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "common/app/cli/options.hpp"
#include "common/app/platform/glfw_window.hpp"

namespace vsm {
namespace {

/// A press and release within this many pixels is a click and not a drag.
constexpr double kClickSlack = 4;

Window& ownerOf(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

glm::dvec2 sizeInPoints(GLFWwindow* window) {
  glm::ivec2 size;
  glfwGetWindowSize(window, &size.x, &size.y);
  return glm::max(size, 1);
}

glm::ivec2 sizeInPixels(GLFWwindow* window) {
  glm::ivec2 size;
  glfwGetFramebufferSize(window, &size.x, &size.y);
  return glm::max(size, 1);
}

}  // namespace

Window::Window(const std::string& title, glm::ivec2 size, bool scaleToMonitor)
    : window_(openGlfwWindow(title, size, scaleToMonitor)) {
  glfwSwapInterval(1);
  framebuffer_ = gl::createFramebuffer("picture");

  listen();  // before ImGui, which passes events on to the callbacks that it finds
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window_, true);
  ImGui_ImplOpenGL3_Init("#version 450 core");
}

Window::~Window() {
  framebuffer_ = {};
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetInputMode(window_, GLFW_STICKY_KEYS, GLFW_TRUE);  // a tap between two slow frames counts
  glfwGetCursorPos(window_, &cursor_.x, &cursor_.y);
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int /*mods*/) {
    ownerOf(window).onButton(button, action == GLFW_PRESS);
  });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    ownerOf(window).onCursor({x, y});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*x*/, double y) {
    if (!ImGui::GetIO().WantCaptureMouse) ownerOf(window).input_.scroll += y;
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    ownerOf(window).input_.dropped.assign(paths, paths + count);
  });
  glfwSetKeyCallback(window_,
                     [](GLFWwindow* window, int key, int /*scancode*/, int action, int /*mods*/) {
                       if (action != GLFW_PRESS || ImGui::GetIO().WantTextInput) return;
                       if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(window, GLFW_TRUE);
                       if (key == GLFW_KEY_H) ownerOf(window).input_.togglePanel = true;
                     });
}

void Window::onButton(int button, bool pressed) {
  if (pressed && !ImGui::GetIO().WantCaptureMouse) {
    dragButton_ = button;
    dragDistance_ = 0;
  } else if (!pressed && button == dragButton_) {
    dragButton_ = -1;
    if (button == GLFW_MOUSE_BUTTON_LEFT && dragDistance_ < kClickSlack) {
      const glm::dvec2 share = (cursor_ + 0.5) / sizeInPoints(window_);
      input_.click = {share.x, 1 - share.y};
    }
  }
}

void Window::onCursor(glm::dvec2 position) {
  const glm::dvec2 moved = position - std::exchange(cursor_, position);
  dragDistance_ += glm::length(moved);
  if (dragDistance_ < kClickSlack) return;
  const glm::dvec2 drag = moved / sizeInPoints(window_).y;
  if (dragButton_ == GLFW_MOUSE_BUTTON_LEFT) input_.orbit += drag;
  if (dragButton_ == GLFW_MOUSE_BUTTON_RIGHT) input_.look += drag;
  if (dragButton_ == GLFW_MOUSE_BUTTON_MIDDLE) input_.pan += drag;
}

bool Window::closing() const { return glfwWindowShouldClose(window_) != 0; }

glm::ivec2 Window::size() const {
  const glm::ivec2 size = sizeInPixels(window_);
  const int excess = (std::max(size.x, size.y) - 1) / kMaxPictureSide + 1;
  return glm::max(size / excess, 1);
}

// Where a point is already several pixels (Wayland), ImGui scales by itself. Elsewhere the font and
// the spacing must follow the monitor, also when the window is dragged to another one.
void Window::scalePanel() {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  scale = glm::max(
      1.0f, glm::round(4 * scale *
                       static_cast<float>(sizeInPoints(window_).x / sizeInPixels(window_).x)) /
                4);
  if (std::exchange(panelScale_, scale) == scale) return;

  ImGui::GetStyle() = {};
  ImGui::GetStyle().WindowRounding = 4;
  ImGui::GetStyle().ScaleAllSizes(scale);
  ImFontConfig font;
  font.SizePixels = 13 * scale;
  ImGui::GetIO().Fonts->Clear();
  ImGui::GetIO().Fonts->AddFontDefault(&font);
  ImGui_ImplOpenGL3_DestroyDeviceObjects();  // the next frame makes them anew, with this font
}

Input Window::beginFrame() {
  glfwPollEvents();
  while (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0 && !closing()) glfwWaitEvents();

  const auto held = [&](int key) { return glfwGetKey(window_, key) == GLFW_PRESS ? 1.0 : 0.0; };
  const glm::dvec3 movement(held(GLFW_KEY_D) - held(GLFW_KEY_A),
                            held(GLFW_KEY_E) - held(GLFW_KEY_Q),
                            held(GLFW_KEY_S) - held(GLFW_KEY_W));
  if (!ImGui::GetIO().WantTextInput) input_.movement = movement;
  input_.fast = held(GLFW_KEY_LEFT_SHIFT) > 0;

  scalePanel();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  return std::exchange(input_, {});
}

void Window::endFrame(const gl::Texture& picture) {
  if (!std::exchange(shown_, true)) glfwShowWindow(window_);
  const glm::ivec2 to = sizeInPixels(window_);
  const glm::ivec2 from = picture.size();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glNamedFramebufferTexture(framebuffer_.id(), GL_COLOR_ATTACHMENT0, picture.id(), 0);
  glBlitNamedFramebuffer(framebuffer_.id(), 0, 0, 0, from.x, from.y, 0, 0, to.x, to.y,
                         GL_COLOR_BUFFER_BIT, GL_LINEAR);
  present();
}

void Window::endFrame() {
  if (!std::exchange(shown_, true)) glfwShowWindow(window_);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0.12f, 0.13f, 0.15f, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  present();
}

void Window::present() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
}

}  // namespace vsm
