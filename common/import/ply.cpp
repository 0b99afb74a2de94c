#include "common/import/ply.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "common/import/ply_reader.hpp"
#include "common/import/progress.hpp"

namespace vsm {
namespace {

/// x y z, nx ny nz, s t, red green blue. A colour runs from 0 to 1.
using Corner = std::array<float, 11>;
constexpr std::array kFields{"x", "y", "z", "nx", "ny", "nz", "s", "t", "red", "green", "blue"};
constexpr std::size_t kUv = 6;
constexpr std::size_t kColour = 8;

/// kFields.size() for a property that is of no use.
std::size_t fieldOf(std::string name) {
  for (const std::string prefix : {"diffuse_", "texture_"}) {
    if (name.starts_with(prefix)) name.erase(0, prefix.size());
  }
  if (name == "u" || name == "v") return kUv + (name == "v" ? 1 : 0);
  return std::ranges::find(kFields, name) - kFields.begin();
}

class PlainPly {
 public:
  explicit PlainPly(const std::string& contents) : reader_(contents) {
    // Faces may come before the vertices that they name, and are then read a second time.
    PlyReader ahead = reader_;
    for (const PlyElement& element : ahead.elements()) {
      readElement(ahead, element, element.name == "vertex");
      if (element.name == "vertex") break;
    }
    for (const PlyElement& element : reader_.elements())
      readElement(reader_, element, element.name == "face" || element.name == "tristrips");
  }

  // Each vertex starts with a byte of its own, since assimp skips a first one that is a newline.
  std::string text() const {
    std::string text = fmt::format(
        "ply\nformat binary_little_endian 1.0\n{}element vertex {}\nproperty uchar pad\n",
        reader_.textureComment(), corners_.size());
    for (const char* field : kFields) text += fmt::format("property float {}\n", field);
    text += fmt::format("element face {}\nproperty list int int vertex_indices\nend_header\n",
                        faceCount_);
    for (const Corner& corner : corners_)
      text.append(1, '*').append(reinterpret_cast<const char*>(corner.data()), sizeof corner);
    return text.append(reinterpret_cast<const char*>(faces_.data()), 4 * faces_.size());
  }

 private:
  /// One vertex or face. Its texture coordinates are for each of its corners.
  struct Item {
    Corner fields{0, 0, 0, 0, 0, 0, 0, 0, 0.9f, 0.9f, 0.9f};
    bool coloured = false;
    std::vector<double> indices, uvs;
  };

  void readElement(PlyReader& reader, const PlyElement& element, bool wanted) {
    std::vector<std::size_t> fields;
    for (const PlyProperty& property : element.properties) fields.push_back(fieldOf(property.name));
    Item item;
    std::vector<double> numbers;
    for (std::size_t n = 0; n < element.count; ++n) {
      for (std::size_t i = 0; i < fields.size(); ++i) {
        reader.read(element.properties[i], numbers);
        store(item, element.properties[i], fields[i], numbers);
      }
      if (wanted) add(element.name, item);
    }
  }

  static void store(Item& item, const PlyProperty& property, std::size_t field,
                    std::vector<double>& numbers) {
    if (property.name.starts_with("vertex_ind")) item.indices.swap(numbers);
    if (property.name == "texcoord") item.uvs.swap(numbers);
    if (field == kFields.size() || numbers.empty()) return;
    item.coloured |= field >= kColour;
    const double one = property.type.bytes == 2 ? 65535 : std::min(property.type.one, 255.0);
    item.fields.at(field) = static_cast<float>(numbers[0] / (field >= kColour ? one : 1));
  }

  void add(const std::string& kind, const Item& item) {
    if (kind == "vertex") {
      corners_.push_back(item.fields);
      vertexCount_ = corners_.size();
    }
    if (kind == "face") addFace(item, item.indices);
    for (std::size_t i = 2, start = 0; kind == "tristrips" && i < item.indices.size(); ++i) {
      const auto three = std::span(item.indices).subspan(i - 2, 3);
      if (std::ranges::min(three) < 0) {
        start = i + 1;
      } else {
        const std::size_t odd = (i - start) % 2;
        addFace({}, std::array{three[odd], three[1 - odd], three[2]});
      }
    }
  }

  /// A face with a colour or texture coordinates of its own gets vertices of its own.
  void addFace(const Item& face, std::span<const double> indices) {
    if (indices.size() < 3) return;
    ++faceCount_;
    faces_.push_back(static_cast<std::int32_t>(indices.size()));
    const bool mapped = face.uvs.size() == 2 * indices.size();
    for (std::size_t i = 0; i < indices.size(); ++i) {
      if (!(indices[i] >= 0 && indices[i] < static_cast<double>(vertexCount_)))
        throw std::runtime_error("a face names a vertex that it lacks");
      auto index = static_cast<std::size_t>(indices[i]);
      if (mapped || face.coloured) {
        Corner corner = corners_[std::exchange(index, corners_.size())];
        if (mapped) std::copy_n(&face.uvs[2 * i], 2, &corner[kUv]);
        if (face.coloured) std::copy_n(&face.fields[kColour], 3, &corner[kColour]);
        corners_.push_back(corner);
      }
      faces_.push_back(static_cast<std::int32_t>(index));
    }
  }

  PlyReader reader_;
  std::vector<Corner> corners_;
  std::size_t vertexCount_ = 0;
  std::vector<std::int32_t> faces_;  ///< Each is its number of corners, and then those.
  std::size_t faceCount_ = 0;
};

}  // namespace

std::string plainPly(const std::string& contents) {
  std::string text = PlainPly(contents).text();
  if (text.find("\nelement face 0\n") != std::string::npos) throw ModelError(kNoTriangles);
  return text;
}

}  // namespace vsm
