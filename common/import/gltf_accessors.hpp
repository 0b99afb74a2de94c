// Reading a glTF file's arrays of numbers, and adding to them.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

namespace vsm {

/// The name of the buffer that holds what was added. No such file exists.
constexpr const char* kAddedBuffer = "added by the importer.bin";

class GltfAccessors {
 public:
  /// `binaryChunk` is empty unless `model` is a .glb.
  GltfAccessors(nlohmann::json& gltf, std::filesystem::path model, std::string_view binaryChunk);

  /// `width` numbers for each element. Throws if they are sparse, or lie outside their buffer.
  std::vector<float> read(std::size_t accessor, std::size_t width);

  /// `type` is as in the file, such as "VEC2". Returns the new accessor.
  std::size_t add(const std::vector<float>& numbers, const char* type, std::size_t width);
  const std::string& added() const { return added_; }

 private:
  std::string_view buffer(std::size_t index);

  nlohmann::json& gltf_;
  std::filesystem::path model_;
  std::string_view binaryChunk_;
  std::map<std::size_t, std::string> read_;
  std::string added_;
};

}  // namespace vsm
