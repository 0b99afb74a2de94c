#include "library/host_casters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "common/gl/context.hpp"
#include "library/glsl_names.hpp"

namespace vsm {
namespace {

constexpr std::string_view kPrefix = "host_";

bool matchesType(const gl::Interface::Input& input, const CasterInput& value) {
  if (std::holds_alternative<BufferInput>(value))
    return input.kind == gl::Interface::Kind::UniformBlock;
  constexpr auto kTypes = std::to_array<GLenum>(
      {GL_INT, GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_MAT4, GL_SAMPLER_2D});
  return input.type == kTypes.at(value.index());
}

/// Tests the target by binding `texture`, because not every driver supports GL_TEXTURE_TARGET.
bool isTexture2d(GLuint texture) {
  if (!glIsTexture(texture)) return false;
  const GLint previousTexture = gl::stateOf(GL_TEXTURE_BINDING_2D);
  glBindTexture(GL_TEXTURE_2D, texture);
  const bool bound = static_cast<GLuint>(gl::stateOf(GL_TEXTURE_BINDING_2D)) == texture;
  glBindTexture(GL_TEXTURE_2D, previousTexture);
  return bound;
}

gl::ShaderInputs::Value toShaderInput(const CasterInput& input) {
  return std::visit(
      []<class Type>(const Type& value) -> gl::ShaderInputs::Value {
        if constexpr (std::is_same_v<Type, TextureInput>) {
          return gl::ShaderInputs::Sampler{value.texture2d};
        } else if constexpr (std::is_same_v<Type, BufferInput>) {
          return gl::ShaderInputs::Block{value.buffer};
        } else {
          return value;
        }
      },
      input);
}

void requireValidObject(const std::string& name, const CasterInput& value) {
  if (const auto* input = std::get_if<TextureInput>(&value)) sizeOfTexture(input->texture2d, name);
  if (const auto* input = std::get_if<BufferInput>(&value); input && !glIsBuffer(input->buffer))
    throw std::invalid_argument(fmt::format(
        "caster input {} must be a buffer object, but {} is not one", name, input->buffer));
}

}  // namespace

glm::ivec2 sizeOfTexture(GLuint texture, std::string_view purpose) {
  glm::ivec2 size(0);
  if (isTexture2d(texture)) {
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_WIDTH, &size.x);
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_HEIGHT, &size.y);
  }
  if (size.x == 0) {
    throw std::invalid_argument(fmt::format(
        "{} is texture {}, but must be a GL_TEXTURE_2D with storage; resolve a multisampled "
        "texture first",
        purpose, texture));
  }
  return size;
}

HostCasters::HostCasters(const std::string& glsl) {
  if (glsl.empty()) return;
  const std::set<std::string> names = globalNames(glsl);
  deforms_ = names.contains("vsmDeform");
  const bool hasAlphaTest = names.contains("vsmAlpha");
  if (!deforms_ && !hasAlphaTest)
    throw std::invalid_argument("casterGlsl defines neither vsmDeform nor vsmAlpha");

  // Append the default of an omitted function, so that the host's line numbers are preserved.
  std::string text = withGlobalsPrefixed(glsl, std::string(kPrefix));
  if (!deforms_) text += "\nvec3 vsmDeform(VsmVertex vertex) { return vertex.position; }";
  if (!hasAlphaTest) text += "\nfloat vsmAlpha(uint m, vec2 uv) { return 1.0; }";
  text += fmt::format("\nconst bool kHostDeforms = {};\nconst bool kHostCutsHoles = {};", deforms_,
                      hasAlphaTest);
  custom_.hooks = {{"CUSTOM_CASTERS", "library/host_casters.glsl"},
                   {"HOST_GLSL", {"library/caster_glsl.glsl", text}}};

  // Compile a test program, so that an error is reported here and not in the middle of a frame.

  gl::Program testProgram("library/try_casters.comp", custom_.hooks);
  declared_ = testProgram.use().programInterface().inputs;
  std::erase_if(declared_, [](const auto& input) { return !input.name.starts_with(kPrefix); });
  // The compute rasteriser uses 16 storage blocks, which is the limit of many drivers.
  if (std::ranges::count(declared_, gl::Interface::Kind::StorageBlock, &gl::Interface::Input::kind))
    throw std::invalid_argument(
        "casterGlsl must not declare a storage block; use a uniform block or a texture");
}

void HostCasters::setInput(const std::string& name, const CasterInput& value) {
  const auto input =
      std::ranges::find(declared_, std::string(kPrefix) + name, &gl::Interface::Input::name);
  if (input == declared_.end()) return;  // as in OpenGL: the compiler removes unused inputs
  if (!matchesType(*input, value))
    throw std::invalid_argument(
        "setCasterInput: the type of value differs from the type that casterGlsl declares for " +
        name);
  requireValidObject(name, value);
  inputs_[input->name] = value;
  custom_.inputs.values[input->name] = toShaderInput(value);
}

void HostCasters::requireInputs() const {
  for (const gl::Interface::Input& input : declared_) {
    const std::string name = input.name.substr(kPrefix.size());
    if (!inputs_.contains(input.name))
      throw std::invalid_argument("casterGlsl reads " + name +
                                  ", which has no value; call setCasterInput for it");
    requireValidObject(name, inputs_.at(input.name));
  }
}

}  // namespace vsm
