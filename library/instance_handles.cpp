#include "library/instance_handles.hpp"

#include <stdexcept>
#include <string>

#include "common/core/serial.hpp"

namespace vsm {

InstanceHandle InstanceHandles::add(World& world, const Instance& instance) {
  InstanceId id{};
  if (freeList_.empty()) {
    id = world.add(instance);
    handles_.emplace_back();
  } else {
    id = freeList_.back();
    world.refill(id, instance);
    freeList_.pop_back();
  }
  return handles_[indexOf(id)] = InstanceHandle{nextSerial() << 32 | indexOf(id)};
}

void InstanceHandles::remove(World& world, InstanceHandle handle) {
  const InstanceId id = idOf(handle);
  world.remove(id);
  handles_[indexOf(id)] = InstanceHandle{~0ULL};
  freeList_.push_back(id);
}

void InstanceHandles::throwInvalidHandle(InstanceHandle handle) {
  throw std::invalid_argument("InstanceHandle " +
                              std::to_string(static_cast<std::uint64_t>(handle)) +
                              " was removed, or belongs to another Renderer");
}

}  // namespace vsm
