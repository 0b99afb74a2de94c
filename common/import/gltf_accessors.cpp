#include "common/import/gltf_accessors.hpp"

#include "common/import/companions.hpp"
#include "common/import/numbers.hpp"
#include "common/import/progress.hpp"

namespace vsm {
namespace {

using nlohmann::json;

constexpr int kFloat = 5126;

std::string fromBase64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t bits = 0;
  int bitCount = 0;
  for (const char digit : text.substr(0, text.find('='))) {
    bits = bits << 6 | (kDigits.find(digit) & 63);
    bitCount += 6;
    if (bitCount >= 8) bytes += static_cast<char>(bits >> (bitCount -= 8));
  }
  return bytes;
}

NumberType typeOf(const json& accessor) {
  constexpr std::array kNames{"int8", "uint8", "int16", "uint16", "int32", "uint32", "float32"};
  const std::size_t index = accessor.at("componentType").get<std::size_t>() - 5120;
  return numberType(index < kNames.size() ? kNames.at(index) : "unknown");
}

}  // namespace

GltfAccessors::GltfAccessors(json& gltf, std::filesystem::path model, std::string_view binaryChunk)
    : gltf_(gltf), model_(std::move(model)), binaryChunk_(binaryChunk) {}

std::vector<float> GltfAccessors::read(std::size_t accessor, std::size_t width) {
  const json& source = gltf_.at("accessors").at(accessor);
  if (source.contains("sparse"))
    throw ModelError("its instances or quantised vertices are sparse; export it without that");
  const NumberType type = typeOf(source);
  const json& view = gltf_.at("bufferViews").at(source.at("bufferView").get<std::size_t>());
  const std::string_view bytes = buffer(view.at("buffer"));
  const std::size_t start =
      view.value("byteOffset", 0U) + std::size_t{source.value("byteOffset", 0U)};
  const std::size_t stride =
      std::max<std::size_t>(view.value("byteStride", 0U), width * type.bytes);
  const std::size_t count = source.at("count").get<std::uint32_t>();
  if (count == 0 || start + (count - 1) * stride + width * type.bytes > bytes.size())
    throw std::runtime_error("an accessor lies outside its buffer");

  const bool normalised = source.value("normalized", false);
  std::vector<float> numbers;
  for (std::size_t i = 0; i < count * width; ++i) {
    const double number = type.read(&bytes[start + i / width * stride + i % width * type.bytes]);
    numbers.push_back(static_cast<float>(normalised ? std::max(number / type.one, -1.0) : number));
  }
  return numbers;
}

std::size_t GltfAccessors::add(const std::vector<float>& numbers, const char* type,
                               std::size_t width) {
  json& buffers = gltf_["buffers"];
  if (added_.empty()) buffers.push_back({{"uri", kAddedBuffer}});
  const std::size_t bytes = numbers.size() * sizeof(float);
  gltf_["bufferViews"].push_back(
      {{"buffer", buffers.size() - 1}, {"byteOffset", added_.size()}, {"byteLength", bytes}});
  added_.append(reinterpret_cast<const char*>(numbers.data()), bytes);
  buffers.back()["byteLength"] = added_.size();
  gltf_["accessors"].push_back({{"bufferView", gltf_["bufferViews"].size() - 1},
                                {"componentType", kFloat},
                                {"count", numbers.size() / width},
                                {"type", type}});
  return gltf_["accessors"].size() - 1;
}

std::string_view GltfAccessors::buffer(std::size_t index) {
  const std::string uri = gltf_.at("buffers").at(index).value("uri", "");
  if (uri.empty()) return binaryChunk_;
  if (read_.contains(index)) return read_[index];
  if (uri.starts_with("data:")) return read_[index] = fromBase64(uri.substr(uri.find(',') + 1));
  return read_[index] = readBytes(findCompanion(model_, uri).value());
}

}  // namespace vsm
