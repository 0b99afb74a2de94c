// Refusing a caller's input.
#pragma once

#include <stdexcept>

namespace vsm {

/// Write the condition so that a number which is not one fails it.
inline void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

}  // namespace vsm
