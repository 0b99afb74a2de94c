// A window with an OpenGL context and Dear ImGui, through GLFW.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>

#include "common/gl/texture.hpp"

struct GLFWwindow;

namespace vsm {

/// What the user did since the last frame, apart from what the panel took.
struct Input {
  glm::dvec3 movement{0};  ///< Right, up and backward, each from -1 to 1.
  bool fast = false;
  glm::dvec2 orbit{0}, look{0}, pan{0};  ///< Drags of each button, in window heights.
  double scroll = 0;
  std::optional<glm::dvec2> click;  ///< From (0, 0) at the bottom left to (1, 1).
  bool togglePanel = false;
  std::vector<std::string> dropped;  ///< Paths, in UTF-8.
};

class Window {
 public:
  /// With `scaleToMonitor`, a high-density screen gets a larger picture than `size`.
  Window(const std::string& title, glm::ivec2 size, bool scaleToMonitor);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  bool closing() const;
  /// In pixels, or less if a picture may not be that large.
  glm::ivec2 size() const;

  /// Handles events and starts a frame of the panel. While the window is minimised, it waits.
  Input beginFrame();
  /// Shows `picture`, stretched to fit, under the panel.
  void endFrame(const gl::Texture& picture);
  /// Shows the panel alone.
  void endFrame();

 private:
  void listen();
  void onButton(int button, bool pressed);
  void onCursor(glm::dvec2 position);
  void scalePanel();
  void present();

  GLFWwindow* window_ = nullptr;
  gl::Object framebuffer_;
  bool shown_ = false;
  float panelScale_ = 0;
  Input input_;
  glm::dvec2 cursor_{0};
  int dragButton_ = -1;
  double dragDistance_ = 0;
};

}  // namespace vsm
