// Serial numbers for handles.
#pragma once

#include <atomic>
#include <cstdint>

namespace vsm {

/// One count serves the whole program, so that a world can tell another's handle from its own.
inline std::uint64_t nextSerial() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

}  // namespace vsm
