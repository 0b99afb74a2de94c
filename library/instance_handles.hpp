// Generational handles for instances. A removed instance's slot is reused by the next one added, so
// memory does not grow, and a serial number distinguishes the two.
#pragma once

#include "common/world/world.hpp"
#include "vsm/vsm.hpp"

namespace vsm {

class InstanceHandles {
 public:
  InstanceHandle add(World& world, const Instance& instance);
  void remove(World& world, InstanceHandle handle);

  /// Throws unless `handle` came from add() on this object and has not been removed.
  InstanceId idOf(InstanceHandle handle) const {
    const auto slot = static_cast<std::uint32_t>(handle);
    if (slot >= handles_.size() || handles_[slot] != handle) throwInvalidHandle(handle);
    return InstanceId{slot};
  }

 private:
  [[noreturn]] static void throwInvalidHandle(InstanceHandle handle);

  std::vector<InstanceHandle> handles_;  ///< By slot: serial number << 32 | slot.
  std::vector<InstanceId> freeList_;
};

}  // namespace vsm
