// Asks OpenGL what is bound to a program's inputs, and copies it back.
#pragma once

#include <optional>

#include "common/gl/interface.hpp"

namespace vsm {

/// A stretch of a buffer, or mip 0 of a texture.
struct BoundResource {
  GLuint buffer = 0;
  GLint64 start = 0, bytes = 0;
  GLuint texture = 0;
};

struct ResourceCopy {
  std::string bytes;
  std::string format;  ///< "buffer", or a texel's, such as "r32_uint".
  glm::ivec3 size{0};  ///< Of a texture: width, height and layers.
};

/// `input` is no plain value.
BoundResource boundTo(const gl::Interface::Input& input);
BoundResource wholeBuffer(GLint buffer);
/// It waits for the GPU.
ResourceCopy copyOf(const BoundResource& resource);

/// The components of a plain uniform of the current program.
std::vector<double> valueOf(const gl::Interface::Input& uniform);

}  // namespace vsm
