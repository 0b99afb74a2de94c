// The kinds of binary number that PLY and glTF files hold.
#pragma once

#include <cstring>
#include <limits>
#include <map>
#include <stdexcept>
#include <string>

namespace vsm {

struct NumberType {
  std::size_t bytes = 0;
  double one = 1;                         ///< What stands for 1 in a colour or a normalised number.
  double (*read)(const char*) = nullptr;  ///< In this machine's byte order.

  template <class T>
  static NumberType of() {
    return {sizeof(T),
            std::is_integral_v<T> ? static_cast<double>(std::numeric_limits<T>::max()) : 1,
            [](const char* bytes) {
              T number{};
              std::memcpy(&number, bytes, sizeof number);
              return static_cast<double>(number);
            }};
  }
};

/// By either of PLY's names for it. Throws if there is none.
inline NumberType numberType(const std::string& name) {
  if (name == "int8" || name == "char") return NumberType::of<std::int8_t>();
  if (name == "uint8" || name == "uchar") return NumberType::of<std::uint8_t>();
  if (name == "int16" || name == "short") return NumberType::of<std::int16_t>();
  if (name == "uint16" || name == "ushort") return NumberType::of<std::uint16_t>();
  if (name == "int32" || name == "int") return NumberType::of<std::int32_t>();
  if (name == "uint32" || name == "uint") return NumberType::of<std::uint32_t>();
  if (name == "float32" || name == "float") return NumberType::of<float>();
  if (name == "float64" || name == "double") return NumberType::of<double>();
  throw std::runtime_error("it has numbers of the type '" + name + "'");
}

}  // namespace vsm
