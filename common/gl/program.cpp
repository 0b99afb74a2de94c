#include "common/gl/program.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "common/gl/context.hpp"

namespace vsm::gl {
namespace {

std::string lastReloadError;
unsigned lastReloadErrorGeneration = 0;

GLenum stageOf(const std::string& file) {
  if (file.ends_with(".vert")) return GL_VERTEX_SHADER;
  if (file.ends_with(".frag")) return GL_FRAGMENT_SHADER;
  return GL_COMPUTE_SHADER;
}

Object startCompiling(const std::string& file, const ShaderSource& source) {
  Object shader(GL_SHADER, glCreateShader(stageOf(file)), file);
  const char* text = source.text().c_str();
  glShaderSource(shader.id(), 1, &text, nullptr);
  glCompileShader(shader.id());
  return shader;
}

void requireCompiled(const Object& shader, const ShaderSource& source) {
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    std::array<char, 4096> log{};
    glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
    throw std::runtime_error(source.locate(log.data()));
  }
}

}  // namespace

Program::Program(std::initializer_list<std::string> files, Hooks hooks, Compile compile)
    : files_(files), hooks_(std::move(hooks)) {
  if (compile == Compile::Now) startBuild();
}

void Program::startBuild() {
  Build build;
  for (const std::string& file : files_)
    build.text += build.sources.emplace_back(file, hooks_, capabilities().gl46).text();
  if (build.text == builtText_) return;  // the edit was to some other program's file

  build.program = Object(GL_PROGRAM, glCreateProgram(), files_.back());
  for (std::size_t i = 0; i < files_.size(); ++i) {
    build.shaders.push_back(startCompiling(files_[i], build.sources[i]));
    glAttachShader(build.program.id(), build.shaders.back().id());
  }
  glLinkProgram(build.program.id());
  pending_ = std::move(build);
}

void Program::finishBuild() {
  if (!pending_) return;
  Build& build = *pending_;
  GLint linked = GL_FALSE;
  glGetProgramiv(build.program.id(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    for (std::size_t i = 0; i < files_.size(); ++i)
      requireCompiled(build.shaders[i], build.sources[i]);
    std::array<char, 4096> log{};
    glGetProgramInfoLog(build.program.id(), log.size(), nullptr, log.data());
    throw std::runtime_error(
        fmt::format("shaders/{} does not link: {}", files_.back(),
                    tooFewStorageBlocks().value_or(build.sources.back().locate(log.data()))));
  }
  object_ = std::move(build.program);
  interface_ = assignBindings(object_.id(), files_.back());
  for (std::size_t i = 0; i < files_.size(); ++i)
    interface_.sources[files_[i]] = build.sources[i].text();
  builtText_ = std::move(build.text);
  pending_.reset();
}

Pass Program::use() {
  if (object_.id() == 0 && !pending_) startBuild();
  finishBuild();
  if (std::exchange(generation_, shaderGeneration()) != shaderGeneration()) {
    try {
      startBuild();
      finishBuild();
    } catch (const std::runtime_error& error) {
      if (reloadError() != error.what()) fmt::print(stderr, "{}\n", error.what());
      lastReloadError = error.what();
      lastReloadErrorGeneration = generation_;
      pending_.reset();
    }
  }
  glUseProgram(object_.id());
  return Pass(interface_);
}

const std::string& reloadError() {
  if (lastReloadErrorGeneration != shaderGeneration()) lastReloadError.clear();
  return lastReloadError;
}

}  // namespace vsm::gl
