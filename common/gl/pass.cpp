#include "common/gl/pass.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace vsm::gl {
namespace {

using Kind = Interface::Kind;

GLenum targetOf(const Interface::Input& block) {
  return block.kind == Kind::UniformBlock ? GL_UNIFORM_BUFFER : GL_SHADER_STORAGE_BUFFER;
}

GLint locationOf(const Interface::Input* uniform) { return static_cast<GLint>(uniform->slot); }

void barrierIfAsked() {
  if (Pass::everyBarrier) glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

}  // namespace

Pass::~Pass() {
  if (!begun_) return;
  barrierIfAsked();
  if (watcher) watcher->after();
}

const Interface::Input* Pass::claim(std::string_view name) {
  for (std::size_t i = 0; i < interface_.inputs.size(); ++i) {
    if (interface_.inputs[i].name == name) {
      bound_.set(i);
      return &interface_.inputs[i];
    }
  }
  return nullptr;
}

Pass& Pass::bind(std::string_view block, const Buffer& buffer) {
  return bindBuffer(block, buffer.id());
}

Pass& Pass::bindBuffer(std::string_view block, GLuint buffer) {
  if (const auto* input = claim(block)) glBindBufferBase(targetOf(*input), input->slot, buffer);
  return *this;
}

Pass& Pass::bind(std::string_view block, const StreamBuffer& buffer) {
  if (const auto* input = claim(block)) buffer.bind(targetOf(*input), input->slot);
  return *this;
}

Pass& Pass::bind(std::string_view name, const Texture& texture) {
  const auto* input = claim(name);
  if (input && input->kind == Kind::Image) {
    glBindImageTexture(input->slot, texture.id(), 0, GL_TRUE, 0, GL_READ_WRITE, texture.format());
  } else if (input) {
    glBindTextureUnit(input->slot, texture.id());
  }
  return *this;
}

Pass& Pass::bindSampler(std::string_view name, GLuint texture) {
  if (const auto* input = claim(name)) glBindTextureUnit(input->slot, texture);
  return *this;
}

Pass& Pass::set(std::string_view name, int value) {
  if (const auto* input = claim(name)) glUniform1i(locationOf(input), value);
  return *this;
}

Pass& Pass::set(std::string_view name, unsigned value) {
  if (const auto* input = claim(name)) glUniform1ui(locationOf(input), value);
  return *this;
}

Pass& Pass::set(std::string_view name, float value) {
  if (const auto* input = claim(name)) glUniform1f(locationOf(input), value);
  return *this;
}

Pass& Pass::set(std::string_view name, glm::ivec2 value) {
  if (const auto* input = claim(name)) glUniform2iv(locationOf(input), 1, &value.x);
  return *this;
}

Pass& Pass::set(std::string_view name, glm::ivec3 value) {
  if (const auto* input = claim(name)) glUniform3iv(locationOf(input), 1, &value.x);
  return *this;
}

Pass& Pass::set(std::string_view name, glm::vec2 value) {
  if (const auto* input = claim(name)) glUniform2fv(locationOf(input), 1, &value.x);
  return *this;
}

Pass& Pass::set(std::string_view name, glm::vec3 value) {
  if (const auto* input = claim(name)) glUniform3fv(locationOf(input), 1, &value.x);
  return *this;
}

Pass& Pass::set(std::string_view name, const glm::mat4& value) {
  if (const auto* input = claim(name))
    glUniformMatrix4fv(locationOf(input), 1, GL_FALSE, &value[0].x);
  return *this;
}

void Pass::begin(glm::ivec2 groups) const {
  for (std::size_t i = 0; i < interface_.inputs.size(); ++i) {
    if (!bound_[i]) {
      throw std::logic_error(fmt::format("shaders/{} uses {}, which its pass does not bind",
                                         interface_.programName, interface_.inputs[i].name));
    }
  }
  barrierIfAsked();
  if (!std::exchange(begun_, true) && watcher) watcher->before(interface_, groups);
}

void Pass::dispatchGroups(glm::ivec2 groups) const {
  begin(groups);
  glDispatchCompute(groups.x, groups.y, 1);
  barrierIfAsked();
}

void Pass::dispatchOver(glm::ivec2 items) const {
  const glm::ivec2 groupSize(interface_.groupSize);
  dispatchGroups((items + groupSize - 1) / groupSize);
}

void Pass::dispatchIndirect(const Buffer& arguments, std::size_t offsetBytes) const {
  check();
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, arguments.id());
  glDispatchComputeIndirect(static_cast<GLintptr>(offsetBytes));
  barrierIfAsked();
}

void ShaderInputs::bindTo(Pass& pass) const {
  for (const auto& input : values) {
    std::visit(
        [&]<class Type>(const Type& value) {
          if constexpr (std::is_same_v<Type, Sampler>) {
            pass.bindSampler(input.first, value.texture);
          } else if constexpr (std::is_same_v<Type, Block>) {
            pass.bindBuffer(input.first, value.buffer);
          } else {
            pass.set(input.first, value);
          }
        },
        input.second);
  }
}

}  // namespace vsm::gl
