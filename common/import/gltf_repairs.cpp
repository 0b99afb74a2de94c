#include "common/import/gltf_repairs.hpp"

#include <span>

#include "common/import/limits.hpp"

namespace vsm {
namespace {

using nlohmann::json;

/// assimp ties tracks, bones and lights to nodes by name, and a light to one node only. It makes
/// up a unique name for a node that has none.
void tellNodesApart(json& gltf) {
  const auto ofNode = "/extensions/KHR_lights_punctual/light"_json_pointer;
  const auto ofFile = "/extensions/KHR_lights_punctual/lights"_json_pointer;
  json lights = json::array();
  for (json& node : gltf["nodes"]) {
    node.erase("name");
    if (!node.contains(ofNode)) continue;
    lights.push_back(gltf.at(ofFile).at(node[ofNode].get<std::size_t>()));
    node[ofNode] = lights.size() - 1;
  }
  if (!lights.empty()) gltf[ofFile] = lights;
}

/// A node for each of the instances that `attributes` describe.
std::vector<json> instancesOf(const json& attributes, const json& gltf, GltfAccessors& accessors,
                              double earlier) {
  std::vector<json> nodes;
  for (const auto& [name, key, width] : {std::tuple("TRANSLATION", "translation", std::size_t{3}),
                                         {"ROTATION", "rotation", 4},
                                         {"SCALE", "scale", 3}}) {
    if (!attributes.contains(name)) continue;
    const std::size_t accessor = attributes[name];
    ModelLimits().instances.check(earlier + gltf.at("accessors").at(accessor).value("count", 0.0));
    const std::vector<float> numbers = accessors.read(accessor, width);
    nodes.resize(numbers.size() / width);
    for (std::size_t i = 0; i < numbers.size(); ++i) nodes[i / width][key].push_back(numbers[i]);
  }
  return nodes;
}

/// assimp reads EXT_mesh_gpu_instancing as a single instance.
void expandInstances(json& gltf, GltfAccessors& accessors) {
  const auto instancing = "/extensions/EXT_mesh_gpu_instancing/attributes"_json_pointer;
  json& nodes = gltf["nodes"];
  std::vector<json> added;
  for (json& node : nodes) {
    if (!node.contains(instancing) || !node.contains("mesh")) continue;
    const std::size_t earlier = added.size();
    for (json& instance :
         instancesOf(node[instancing], gltf, accessors, static_cast<double>(earlier))) {
      instance["mesh"] = node["mesh"];
      node["children"].push_back(nodes.size() + added.size());
      added.push_back(std::move(instance));
    }
    if (added.size() > earlier) node.erase("mesh");
  }
  for (json& instance : added) nodes.push_back(std::move(instance));
}

/// assimp takes positions, normals and texture coordinates for floats, whatever they are.
void convertToFloats(json& attributes, const json& gltf, GltfAccessors& accessors) {
  for (const auto& [name, accessor] : attributes.items()) {
    const bool isUv = name.starts_with("TEXCOORD");
    if (!isUv && name != "POSITION" && name != "NORMAL") continue;
    const json& source = gltf.at("accessors").at(accessor.get<std::size_t>());
    if (source.at("componentType") == 5126 || !source.contains("bufferView")) continue;
    const std::size_t width = isUv ? 2 : 3;
    accessor = accessors.add(accessors.read(accessor, width), isUv ? "VEC2" : "VEC3", width);
  }
}

/// Without them a skin's are the identity, but assimp crashes.
void supplyBindMatrices(json& skin, GltfAccessors& accessors) {
  if (skin.contains("inverseBindMatrices")) return;
  std::vector<float> identities(16 * skin.at("joints").size());
  for (std::size_t i = 0; i < identities.size(); ++i) identities[i] = i % 16 % 5 == 0 ? 1 : 0;
  skin["inverseBindMatrices"] = accessors.add(identities, "MAT4", 16);
}

}  // namespace

void repairGltf(json& gltf, GltfAccessors& accessors) {
  tellNodesApart(gltf);
  expandInstances(gltf, accessors);
  for (json& skin : gltf["skins"]) supplyBindMatrices(skin, accessors);
  for (json& mesh : gltf["meshes"]) {
    for (json& part : mesh.at("primitives"))
      convertToFloats(part.at("attributes"), gltf, accessors);
  }
}

}  // namespace vsm
