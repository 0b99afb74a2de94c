// A host's GLSL for the vertex deformation and alpha test of its casters, and that code's inputs.
#pragma once

#include "16_complete_vsm/complete_shadows.hpp"
#include "vsm/vsm.hpp"

namespace vsm {

class HostCasters {
 public:
  /// Throws, with the compiler's log as the message, if `glsl` does not compile.
  explicit HostCasters(const std::string& glsl);

  /// The hooks that the rasterisers are built with, and the values that they read.
  const CustomCasters& customCasters() const { return custom_; }
  bool deforms() const { return deforms_; }

  /// Throws if the GLSL declares `name` with a type other than that of `value`.
  void setInput(const std::string& name, const CasterInput& value);
  /// Throws if an input has no value, or its object has been deleted.
  void requireInputs() const;

 private:
  CustomCasters custom_;
  bool deforms_ = false;
  std::vector<gl::Interface::Input> declared_;
  std::map<std::string, CasterInput> inputs_;  ///< Keyed by prefixed name.
};

/// The width and height of a host's texture. Throws unless it is a GL_TEXTURE_2D with storage.
glm::ivec2 sizeOfTexture(GLuint texture, std::string_view purpose);

}  // namespace vsm
