// A buffer object. Its size is always a multiple of 4 bytes, and it starts out zeroed.
#pragma once

#include <cstddef>
#include <ranges>
#include <string>
#include <vector>

#include "common/gl/object.hpp"

namespace vsm::gl {

class Buffer {
 public:
  explicit Buffer(std::string name, std::size_t bytes = 0);

  GLuint id() const { return object_.id(); }
  std::size_t bytes() const { return static_cast<std::size_t>(object_.bytes()); }

  /// Makes room for at least `bytes`. Returns true if that took a new, zeroed buffer.
  bool reserve(std::size_t bytes);
  /// The same, but it keeps the contents, and only the added bytes are zero.
  void grow(std::size_t bytes);

  void write(const void* data, std::size_t bytes, std::size_t offset = 0);

  /// Copies `items` to the start of the buffer, growing it first if they do not fit.
  template <std::ranges::contiguous_range Range>
  void assign(const Range& items) {
    const std::size_t size = std::size(items) * sizeof(*std::data(items));
    reserve(size);
    write(std::data(items), size);
  }

  /// Sets every 32-bit word to `word`, or only those in `bytes` bytes from `offset` on.
  void fill(std::uint32_t word) { fill(word, bytes()); }
  void fill(std::uint32_t word, std::size_t bytes, std::size_t offset = 0);

  /// Waits for the GPU and copies `count` items back. For lessons and tests: this stalls.
  template <class T>
  std::vector<T> read(std::size_t count, std::size_t offsetBytes = 0) const {
    std::vector<T> items(count);
    readBytes(items.data(), count * sizeof(T), offsetBytes);
    return items;
  }

 private:
  void readBytes(void* data, std::size_t bytes, std::size_t offset) const;

  std::string name_;
  Object object_;
};

/// A buffer in host memory, for the GPU to copy into and the CPU to read.
Object createReadBackBuffer(std::string_view name, std::size_t bytes);

}  // namespace vsm::gl
