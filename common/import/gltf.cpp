#include "common/import/gltf.hpp"

#include <fmt/ranges.h>

#include <set>

#include "common/import/companions.hpp"
#include "common/import/gltf_repairs.hpp"
#include "common/import/limits.hpp"

namespace vsm {
namespace {

using nlohmann::json;

/// A .glb is a header of three words, and then chunks that each start with their length and kind.
constexpr std::size_t kJsonStart = 20;
constexpr std::size_t kDeepestNode = 1000;

std::uint32_t wordAt(const std::string& bytes, std::size_t offset) {
  std::uint32_t word = 0;
  bytes.copy(reinterpret_cast<char*>(&word), sizeof word, offset);
  return word;
}

void setWord(std::string& bytes, std::size_t offset, std::size_t value) {
  const auto word = static_cast<std::uint32_t>(value);
  bytes.replace(offset, sizeof word, reinterpret_cast<const char*>(&word), sizeof word);
}

void checkExtensions(json& gltf, LoadProgress& progress) {
  static const std::set<std::string> kUnderstood{
      "EXT_mesh_gpu_instancing", "KHR_draco_mesh_compression",
      "KHR_lights_punctual",     "KHR_materials_pbrSpecularGlossiness",
      "KHR_mesh_quantization",   "KHR_texture_transform"};
  for (const std::string name : gltf.value("extensionsRequired", json::array())) {
    if (kUnderstood.contains(name) || name.starts_with("KHR_materials_")) continue;
    const char* what = name == "KHR_texture_basisu" ? " (KTX2 textures)" : "";
    throw ModelError(
        fmt::format("it needs the glTF extension {}{}, which is not understood; export it without",
                    name, what));
  }
  std::vector<std::string> ignored;
  for (const std::string name : gltf.value("extensionsUsed", json::array())) {
    if (!kUnderstood.contains(name)) ignored.push_back(name);
  }
  if (!ignored.empty())
    progress.warn(fmt::format("these glTF extensions are ignored: {}", fmt::join(ignored, ", ")));
}

void checkTriangles(const json& gltf) {
  double triangles = 0;
  for (const json& mesh : gltf.value("meshes", json::array())) {
    for (const json& part : mesh.at("primitives")) {
      const json accessor = part.value("indices", part.at("attributes").value("POSITION", json()));
      if (!accessor.is_null())
        triangles += gltf.at("accessors").at(accessor.get<std::size_t>()).value("count", 0.0) / 3;
    }
  }
  ModelLimits().triangles.check(triangles);
}

void checkBuffers(const json& gltf, const std::filesystem::path& model) {
  for (const json& buffer : gltf.value("buffers", json::array())) {
    const std::string uri = buffer.value("uri", "data:");
    if (uri.starts_with("data:")) continue;
    const auto file = findCompanion(model, uri);
    if (!file) throw ModelError(uri + " is missing; put it beside the model");
    if (static_cast<double>(std::filesystem::file_size(*file)) < buffer.value("byteLength", 0.0))
      throw ModelError(uri + " ends too early; copy or download it again");
  }
}

/// assimp follows the nodes by recursion, wherever they lead.
void checkTree(const json& nodes) {
  std::vector<std::size_t> parents(nodes.size(), nodes.size());
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const std::size_t child : nodes[node].value("children", json::array())) {
      if (child >= nodes.size() || std::exchange(parents[child], node) != nodes.size())
        throw std::runtime_error("its nodes do not form a tree");
    }
  }
  for (std::size_t above : parents) {
    for (std::size_t depth = 1; above != nodes.size(); above = parents[above]) {
      if (++depth > kDeepestNode) throw std::runtime_error("its nodes are over 1000 deep");
    }
  }
}

/// The colour texture's mapping serves all of a material's textures.
UvMapping mappingOf(const json& material) {
  const json texture = material.value(
      "/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture"_json_pointer,
      material.value("/pbrMetallicRoughness/baseColorTexture"_json_pointer, json::object()));
  const json given =
      texture.value("/extensions/KHR_texture_transform"_json_pointer, json::object());
  const auto offset = given.value("offset", std::array{0.0f, 0.0f});
  const auto scale = given.value("scale", std::array{1.0f, 1.0f});
  const float angle = given.value("rotation", 0.0f);
  return {
      given.value("texCoord", texture.value("texCoord", 0U)),
      {scale[0] * glm::vec2(glm::cos(angle), -glm::sin(angle)),
       scale[1] * glm::vec2(glm::sin(angle), glm::cos(angle)), glm::vec2(offset[0], offset[1])}};
}

GltfExtras rewrite(json& gltf, const std::filesystem::path& file, std::string_view binaryChunk,
                   LoadProgress& progress) {
  checkExtensions(gltf, progress);
  checkTriangles(gltf);
  checkBuffers(gltf, file);
  checkTree(gltf["nodes"]);
  GltfAccessors accessors(gltf, file, binaryChunk);
  repairGltf(gltf, accessors);

  UvMappings mappings;
  for (json& material : gltf["materials"]) {
    material["name"] = std::to_string(mappings.size());
    mappings[material["name"]] = mappingOf(material);
  }
  // Looking at a list that was absent has made a null of it.
  for (const char* list : {"nodes", "materials", "meshes", "skins"}) {
    if (gltf[list].is_null()) gltf.erase(list);
  }
  return {mappings, accessors.added()};
}

}  // namespace

GltfExtras prepareGltf(std::string& contents, const std::filesystem::path& file,
                       LoadProgress& progress) {
  const bool binary = contents.starts_with("glTF");
  if (binary && (contents.size() < kJsonStart || contents.size() < wordAt(contents, 8)))
    throw ModelError(kEndsEarly);
  const std::size_t start = binary ? kJsonStart : 0;
  const std::string_view rest = std::string_view(contents).substr(start);
  const std::string_view text = binary ? rest.substr(0, wordAt(contents, 12)) : rest;

  json gltf = json::parse(text);
  const std::string_view chunk = rest.substr(std::min(text.size() + 8, rest.size()));
  if (gltf["meshes"].is_object()) throw ModelError("it is glTF 1.0; convert it to glTF 2.0");
  GltfExtras extras = rewrite(gltf, file, chunk, progress);

  std::string rewritten = gltf.dump();
  rewritten.resize((rewritten.size() + 3) / 4 * 4, ' ');
  contents.replace(start, text.size(), rewritten);
  if (binary) {
    setWord(contents, 8, contents.size());
    setWord(contents, 12, rewritten.size());
  }
  return extras;
}

}  // namespace vsm
