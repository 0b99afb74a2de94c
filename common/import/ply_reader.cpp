#include "common/import/ply_reader.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "common/import/limits.hpp"
#include "common/import/progress.hpp"

namespace vsm {

PlyReader::PlyReader(const std::string& contents) : end_(contents.data() + contents.size()) {
  const std::size_t headerEnd = contents.find_first_of("\r\n", contents.find("end_header"));
  if (headerEnd == std::string::npos) throw ModelError(kEndsEarly);
  at_ = &contents[headerEnd] + (contents.compare(headerEnd, 2, "\r\n") == 0 ? 2 : 1);

  std::string header = contents.substr(0, headerEnd);
  std::ranges::replace(header, '\r', '\n');
  std::istringstream lines(header);
  for (std::string line; std::getline(lines, line);) readHeaderLine(line);
  if (format_ != "ascii" && !format_.starts_with("binary_"))
    throw std::runtime_error("its header names no format");
}

void PlyReader::readHeaderLine(const std::string& line) {
  std::istringstream words(line);
  std::string keyword;
  std::string first;
  words >> keyword >> first;
  if (keyword == "format") format_ = first;
  if (keyword == "comment" && first == "TextureFile") textureComment_ = line + '\n';
  if (keyword == "element") {
    double count = 0;
    words >> count;
    (first == "face" ? ModelLimits().triangles : ModelLimits().vertices).check(count);
    elements_.push_back({first, static_cast<std::size_t>(std::max(count, 0.0))});
  }
  if (keyword == "property" && !elements_.empty()) {
    PlyProperty& property = elements_.back().properties.emplace_back();
    if (first == "list" && words >> first) {
      property.lengthType = numberType(first);
      words >> first;
    }
    property.type = numberType(first);
    words >> property.name;
  }
}

double PlyReader::next(const NumberType& type) {
  if (format_ == "ascii") {
    char* after = nullptr;
    const double number = std::strtod(at_, &after);
    if (std::exchange(at_, after) == after) throw ModelError(kEndsEarly);
    return number;
  }
  if (static_cast<std::size_t>(end_ - at_) < type.bytes) throw ModelError(kEndsEarly);
  std::array<char, 8> bytes{};
  std::copy_n(std::exchange(at_, at_ + type.bytes), type.bytes, bytes.begin());
  if (format_ == "binary_big_endian") std::reverse(bytes.begin(), bytes.begin() + type.bytes);
  return type.read(bytes.data());
}

void PlyReader::read(const PlyProperty& property, std::vector<double>& numbers) {
  numbers.clear();
  const double length = property.lengthType ? next(*property.lengthType) : 1;
  while (static_cast<double>(numbers.size()) < length) numbers.push_back(next(property.type));
}

}  // namespace vsm
