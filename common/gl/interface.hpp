// What a linked program reads and writes, and the binding numbers that it is given for them.
#pragma once

#include <glad/gl.h>

#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <vector>

namespace vsm::gl {

struct Interface {
  enum class Kind { UniformBlock, StorageBlock, Sampler, Image, Value };
  struct Input {
    std::string name;
    Kind kind;
    GLuint slot;            ///< A binding point, a texture or image unit, or a uniform's location.
    GLenum type = GL_NONE;  ///< Of a uniform, such as GL_FLOAT_VEC3.
  };
  std::string programName;
  std::vector<Input> inputs;
  glm::ivec3 groupSize{1};
  std::map<std::string, std::string> sources;  ///< Each file of the program, fully expanded.
};

/// Numbers a program's blocks, samplers and images from 0, so that shaders need no binding numbers.
Interface assignBindings(GLuint program, const std::string& name);

/// Numbers inputs in other people's programs: only those whose names begin with the prefix, and
/// from the driver's highest number down, where the owner's are least likely to be. A name gets the
/// same number in every program, so binding for one does not undo another.
class GuestBindings {
 public:
  explicit GuestBindings(std::string prefix) : prefix_(std::move(prefix)) {}

  Interface assignIn(GLuint program);

 private:
  std::string prefix_;
  std::map<Interface::Kind, std::map<std::string, GLuint>> places_;
};

}  // namespace vsm::gl
