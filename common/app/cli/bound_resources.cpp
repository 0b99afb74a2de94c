#include "common/app/cli/bound_resources.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

#include "common/gl/context.hpp"

namespace vsm {
namespace {

struct TexelFormat {
  GLenum format;
  const char* name;
  GLenum channels, type;
  int bytes;
};

constexpr auto kTexelFormats = std::to_array<TexelFormat>({
    {GL_R8, "r8_unorm", GL_RED, GL_UNSIGNED_BYTE, 1},
    {GL_RG16, "rg16_unorm", GL_RG, GL_UNSIGNED_SHORT, 4},
    {GL_R32UI, "r32_uint", GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
    {GL_RG32UI, "rg32_uint", GL_RG_INTEGER, GL_UNSIGNED_INT, 8},
    {GL_R32F, "r32_float", GL_RED, GL_FLOAT, 4},
    {GL_DEPTH_COMPONENT16, "r16_unorm", GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2},
    {GL_DEPTH_COMPONENT24, "r32_float", GL_DEPTH_COMPONENT, GL_FLOAT, 4},
    {GL_DEPTH_COMPONENT32F, "r32_float", GL_DEPTH_COMPONENT, GL_FLOAT, 4},
    {GL_NONE, "rgba32_float", GL_RGBA, GL_FLOAT, 16},  // any other converts to this
});

GLint levelParameter(GLuint texture, GLenum name) {
  GLint value = 0;
  glGetTextureLevelParameteriv(texture, 0, name, &value);
  return value;
}

BoundResource boundRange(GLuint slot, GLenum binding, GLenum start, GLenum size) {
  BoundResource range = wholeBuffer(gl::stateOf(binding, slot));
  if (const GLint64 bytes = gl::wideStateOf(size, slot)) {
    range.start = gl::wideStateOf(start, slot);
    range.bytes = bytes;
  }
  return range;
}

}  // namespace

BoundResource wholeBuffer(GLint buffer) {
  BoundResource whole{.buffer = static_cast<GLuint>(buffer)};
  if (buffer != 0) glGetNamedBufferParameteri64v(buffer, GL_BUFFER_SIZE, &whole.bytes);
  return whole;
}

BoundResource boundTo(const gl::Interface::Input& input) {
  using Kind = gl::Interface::Kind;
  if (input.kind == Kind::UniformBlock) {
    return boundRange(input.slot, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START,
                      GL_UNIFORM_BUFFER_SIZE);
  }
  if (input.kind == Kind::StorageBlock) {
    return boundRange(input.slot, GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_START,
                      GL_SHADER_STORAGE_BUFFER_SIZE);
  }
  if (input.kind == Kind::Image)
    return {.texture = static_cast<GLuint>(gl::stateOf(GL_IMAGE_BINDING_NAME, input.slot))};

  const bool array = input.type == GL_SAMPLER_2D_ARRAY || input.type == GL_SAMPLER_2D_ARRAY_SHADOW;
  glActiveTexture(GL_TEXTURE0 + input.slot);
  const GLint texture = gl::stateOf(array ? GL_TEXTURE_BINDING_2D_ARRAY : GL_TEXTURE_BINDING_2D);
  glActiveTexture(GL_TEXTURE0);
  return {.texture = static_cast<GLuint>(texture)};
}

ResourceCopy copyOf(const BoundResource& resource) {
  // Any shader's writes -> these copies.
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
  if (resource.texture == 0) {
    ResourceCopy copy{std::string(resource.bytes, '\0'), "buffer"};
    if (resource.buffer != 0)
      glGetNamedBufferSubData(resource.buffer, resource.start, resource.bytes, copy.bytes.data());
    return copy;
  }
  const GLuint texture = resource.texture;
  const GLenum stored = levelParameter(texture, GL_TEXTURE_INTERNAL_FORMAT);
  const TexelFormat& format = *std::ranges::find(kTexelFormats.begin(), kTexelFormats.end() - 1,
                                                 stored, &TexelFormat::format);
  const glm::ivec3 size(levelParameter(texture, GL_TEXTURE_WIDTH),
                        levelParameter(texture, GL_TEXTURE_HEIGHT),
                        levelParameter(texture, GL_TEXTURE_DEPTH));
  std::string bytes(static_cast<std::size_t>(format.bytes) * size.x * size.y * size.z, '\0');
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glGetTextureImage(texture, 0, format.channels, format.type, static_cast<GLsizei>(bytes.size()),
                    bytes.data());
  return {std::move(bytes), format.name, size};
}

std::vector<double> valueOf(const gl::Interface::Input& uniform) {
  static const std::map<GLenum, std::size_t> kComponents{{GL_INT_VEC2, 2},
                                                         {GL_FLOAT_VEC2, 2},
                                                         {GL_INT_VEC3, 3},
                                                         {GL_FLOAT_VEC3, 3},
                                                         {GL_FLOAT_MAT4, 16}};
  std::vector<double> value(16);
  glGetUniformdv(gl::stateOf(GL_CURRENT_PROGRAM), static_cast<GLint>(uniform.slot), value.data());
  value.resize(kComponents.contains(uniform.type) ? kComponents.at(uniform.type) : 1);
  return value;
}

}  // namespace vsm
