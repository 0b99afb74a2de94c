#include "common/gl/buffer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/gl/context.hpp"

namespace vsm::gl {

Buffer::Buffer(std::string name, std::size_t bytes) : name_(std::move(name)) {
  reserve(std::max<std::size_t>(bytes, 16));  // an empty buffer could not be bound
}

bool Buffer::reserve(std::size_t bytes) {
  if (bytes <= this->bytes()) return false;
  const auto size = static_cast<GLsizeiptr>((bytes + 3) / 4 * 4);
  if (size > capabilities().maxStorageBytes) {
    throw std::runtime_error(
        fmt::format("the {} buffer needs {} MiB and this driver allows {} MiB; use a smaller scene",
                    name_, size >> 20, capabilities().maxStorageBytes >> 20));
  }
  GLuint id = 0;
  glCreateBuffers(1, &id);
  glNamedBufferStorage(id, size, std::vector<std::byte>(size).data(), 0);
  Object larger(GL_BUFFER, id, name_, size);
  throwIfOutOfMemory(name_, size);
  object_ = std::move(larger);
  return true;
}

void Buffer::grow(std::size_t bytes) {
  if (bytes <= this->bytes()) return;
  Buffer larger(name_, bytes);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // any shader's writes -> this copy
  glCopyNamedBufferSubData(id(), larger.id(), 0, 0, static_cast<GLsizeiptr>(this->bytes()));
  object_ = std::move(larger.object_);
}

// Through a buffer of its own, so that the upload is an ordinary command in the GPU's queue. With
// glNamedBufferSubData, NVIDIA's driver 580 lets frames in flight see each other's data, and
// garbles sizes that are no multiple of 4.
void Buffer::write(const void* data, std::size_t bytes, std::size_t offset) {
  if (bytes == 0) return;
  const auto size = static_cast<GLsizeiptr>(bytes);
  GLuint staging = 0;
  glCreateBuffers(1, &staging);
  glNamedBufferStorage(staging, size, data, GL_CLIENT_STORAGE_BIT);
  glCopyNamedBufferSubData(staging, id(), 0, static_cast<GLintptr>(offset), size);
  glDeleteBuffers(1, &staging);  // the driver keeps it until the copy is done
}

void Buffer::fill(std::uint32_t word, std::size_t bytes, std::size_t offset) {
  glClearNamedBufferSubData(id(), GL_R32UI, static_cast<GLintptr>(offset),
                            static_cast<GLsizeiptr>(bytes), GL_RED_INTEGER, GL_UNSIGNED_INT, &word);
}

void Buffer::readBytes(void* data, std::size_t bytes, std::size_t offset) const {
  if (bytes == 0) return;
  // Through a copy, because a driver may move a buffer that the CPU reads out of video memory.
  const Object copy = createReadBackBuffer(name_, bytes);
  const auto size = static_cast<GLsizeiptr>(bytes);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // any shader's writes -> this copy
  glCopyNamedBufferSubData(id(), copy.id(), static_cast<GLintptr>(offset), 0, size);
  glGetNamedBufferSubData(copy.id(), 0, size, data);
}

Object createReadBackBuffer(std::string_view name, std::size_t bytes) {
  GLuint id = 0;
  glCreateBuffers(1, &id);
  glNamedBufferStorage(id, static_cast<GLsizeiptr>(bytes), nullptr,
                       GL_MAP_READ_BIT | GL_CLIENT_STORAGE_BIT);
  return {GL_BUFFER, id, name};
}

}  // namespace vsm::gl
