// A small engine of the tests' own, which knows the library by its public header alone.
#pragma once

#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>

#include "common/app/platform/headless_context.hpp"
#include "tests/support/studio.hpp"
#include "vsm/vsm.hpp"

namespace vsm::test {

/// Compiles GLSL that is given as text, without the course's loader.
gl::Object linkProgram(const std::vector<std::pair<GLenum, std::string>>& stages);

class Engine {
 public:
  static constexpr glm::ivec2 kSize{160, 90};

  /// It shows a ground plane from (0, 6, 8), under a sun that stands straight above.
  explicit Engine(const std::string& casterGlsl = "");

  /// Adds something that the camera draws and that casts.
  InstanceHandle show(const MeshData& mesh, const glm::dmat4& place = glm::dmat4(1));
  void forgetWhatIsShown() { corners_.clear(); }
  /// A level square, 2 m wide, around the origin.
  static MeshData square();
  static glm::dmat4 at(const glm::dvec3& position) {
    return glm::translate(glm::dmat4(1), position);
  }

  /// Draws the depth and the normals that `view` names.
  void drawDepth();
  Visibility render() {
    drawDepth();
    return read(renderer.render(view));
  }
  static Visibility read(GLuint texture);
  /// The value at the pixel that shows a point.
  float seenAt(const Visibility& visibility, const glm::dvec3& point) const;

  Renderer renderer;
  View view;
  GLenum depthFormat = GL_DEPTH_COMPONENT24;
  ClipControl clip;
  bool reversed = false;
  bool givesNormals = false;
  InstanceHandle ground{};

 private:
  std::vector<glm::dvec3> corners_;
  gl::Texture depth_, normals_;
  gl::Object framebuffer_ = gl::createFramebuffer("engine");
  gl::Object vertexArray_ = gl::createVertexArray("engine");
  gl::Object program_;
};

}  // namespace vsm::test
