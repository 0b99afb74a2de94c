// Runs compute shaders on prepared inputs, for the checks of the exercises.
//
//   vsm_probe JOB.json
//
// Each buffer and texture starts as the bytes of its file, and is written back there at the end.
// tools/exercise/bench.py writes the job and judges the result.
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "common/app/platform/headless_context.hpp"
#include "common/gl/context.hpp"
#include "common/gl/program.hpp"

namespace {

using Json = nlohmann::json;
namespace gl = vsm::gl;

struct Format {
  GLenum internal, channels, type;
};

Format formatNamed(const std::string& name) {
  static const std::map<std::string, Format> kFormats{
      {"R32F", {GL_R32F, GL_RED, GL_FLOAT}},
      {"RG32F", {GL_RG32F, GL_RG, GL_FLOAT}},
      {"RGBA32F", {GL_RGBA32F, GL_RGBA, GL_FLOAT}},
      {"R32UI", {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT}},
      {"RG32UI", {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT}}};
  return kFormats.at(name);
}

std::string bytesOf(const std::string& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

gl::Texture loadTexture(const std::string& name, const Json& spec) {
  const Format format = formatNamed(spec.at("format"));
  const glm::ivec2 size(spec.at("width").get<int>(), spec.at("height").get<int>());
  const int layers = spec.at("layers");
  gl::Texture texture(name, {.format = format.internal, .size = size, .layers = layers});
  const std::string texels = bytesOf(name);
  if (layers == 0) {
    texture.write(format.channels, format.type, texels.data());
  } else {
    glTextureSubImage3D(texture.id(), 0, 0, 0, 0, size.x, size.y, layers, format.channels,
                        format.type, texels.data());
  }
  return texture;
}

void setUniform(gl::Pass& pass, const std::string& name, const std::string& type,
                const Json& value) {
  if (type == "int") pass.set(name, value.get<int>());
  if (type == "uint") pass.set(name, value.get<unsigned>());
  if (type == "float") pass.set(name, value.get<float>());
  if (type == "ivec2") pass.set(name, glm::ivec2(value.at(0).get<int>(), value.at(1).get<int>()));
}

void runJob(const Json& job) {
  gl::readShadersFrom(job.at("shaders").get<std::string>());
  std::map<std::string, gl::Buffer> buffers;
  std::map<std::string, gl::Texture> textures;
  for (const std::string name : job.at("buffers"))
    buffers.try_emplace(name, name).first->second.assign(bytesOf(name));
  for (const auto& [name, spec] : job.at("textures").items())
    textures[name] = loadTexture(name, spec);

  std::map<std::string, gl::Program> programs;
  for (const Json& step : job.at("passes")) {
    const std::string shader = step.at("shader");
    gl::Hooks hooks;
    for (const auto& [hook, file] : step.at("hooks").items()) hooks[hook] = file.get<std::string>();
    gl::Pass pass = programs.try_emplace(shader, shader, hooks).first->second.use();
    // A step may read a block from a buffer of another name, such as one frame's requests of many.
    for (const auto& [name, buffer] : buffers) pass.bind(name, buffer);
    for (const auto& [block, name] : step.at("aliases").items()) pass.bind(block, buffers.at(name));
    for (const auto& [name, texture] : textures) pass.bind(name, texture);
    for (const auto& [name, uniform] : step.at("uniforms").items())
      setUniform(pass, name, uniform.at(0), uniform.at(1));
    pass.dispatchGroups({step.at("groups").at(0).get<int>(), step.at("groups").at(1).get<int>()});
    glMemoryBarrier(GL_ALL_BARRIER_BITS);  // each pass -> the next, and the reading back
  }

  const auto save = [](const std::string& name, const char* bytes, std::size_t size) {
    std::ofstream(name, std::ios::binary).write(bytes, static_cast<std::streamsize>(size));
  };
  for (const auto& [name, buffer] : buffers) {
    const auto bytes = buffer.read<char>(std::filesystem::file_size(name));
    save(name, bytes.data(), bytes.size());
  }
  for (const auto& [name, texture] : textures) {
    const Format format = formatNamed(job["textures"][name]["format"]);
    std::string bytes = bytesOf(name);
    glGetTextureImage(texture.id(), 0, format.channels, format.type,
                      static_cast<GLsizei>(bytes.size()), bytes.data());
    save(name, bytes.data(), bytes.size());
  }
  gl::throwIfError();
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("give the path of a job");
  const vsm::HeadlessContext context;
  runJob(Json::parse(bytesOf(argv[1])));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
