// Saves the host's OpenGL state before the stages run, and restores it afterward.
#pragma once

#include <glad/gl.h>

#include <array>
#include <vector>

namespace vsm {

/// Saves and restores the bindings that change as a side effect of binding a program's inputs.
class [[nodiscard]] SavedBindings {
 public:
  SavedBindings();
  SavedBindings(const SavedBindings&) = delete;
  SavedBindings& operator=(const SavedBindings&) = delete;
  ~SavedBindings();

 private:
  GLint program_, vertexArray_;
  std::vector<GLint> buffers_;
};

/// Saves and restores all state that a stage sets or depends on. State that a stage depends on is
/// reset for the guard's lifetime.
class [[nodiscard]] ContextStateGuard {
 public:
  ContextStateGuard();
  ContextStateGuard(const ContextStateGuard&) = delete;
  ContextStateGuard& operator=(const ContextStateGuard&) = delete;
  ~ContextStateGuard();

 private:
  struct TextureUnit {
    GLint texture, sampler;
  };
  struct ImageUnit {
    GLint texture, level, layered, layer, access, format;
  };
  struct BufferRange {
    GLenum target;
    GLuint index;
    GLint64 buffer, start, size;
  };

  void saveUnits();
  void saveRasteriserState();
  void restoreUnits() const;
  void restoreRasteriserState() const;

  SavedBindings bindings_;  ///< Restored last: the indexed bindings overwrite some of these.
  GLint activeTexture_ = 0;
  std::vector<TextureUnit> textures_;
  std::vector<ImageUnit> images_;
  std::vector<BufferRange> ranges_;

  GLint drawFramebuffer_ = 0, readFramebuffer_ = 0;
  GLint clipOrigin_ = 0, clipDepth_ = 0, depthFunction_ = 0, depthMask_ = 0;
  std::array<GLint, 2> polygonMode_{};
  std::array<GLfloat, 4> viewport_{};
  std::array<GLdouble, 2> depthRange_{};
  GLdouble clearDepth_ = 0;
  std::vector<GLboolean> capabilities_;
  std::vector<GLint> unpackValues_;
};

}  // namespace vsm
