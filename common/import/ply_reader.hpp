// A PLY file's header, and then its numbers one property at a time, whether text or binary.
#pragma once

#include <optional>
#include <vector>

#include "common/import/numbers.hpp"

namespace vsm {

struct PlyProperty {
  std::string name;
  NumberType type;
  std::optional<NumberType> lengthType;  ///< If it is a list.
};

struct PlyElement {
  std::string name;
  std::size_t count = 0;
  std::vector<PlyProperty> properties;
};

class PlyReader {
 public:
  /// `contents` must outlive it. Throws if the header is unsound or past a limit.
  explicit PlyReader(const std::string& contents);

  const std::vector<PlyElement>& elements() const { return elements_; }
  /// The line that names its texture, if it has one.
  const std::string& textureComment() const { return textureComment_; }

  /// Replaces `numbers` with the next property's. Throws if the file ends first.
  void read(const PlyProperty& property, std::vector<double>& numbers);

 private:
  void readHeaderLine(const std::string& line);
  double next(const NumberType& type);

  std::string format_;
  std::string textureComment_;
  std::vector<PlyElement> elements_;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
};

}  // namespace vsm
