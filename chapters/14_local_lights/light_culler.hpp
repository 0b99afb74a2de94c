// Decides on the GPU which meshlets to draw into which viewports, for all lights at once.
#pragma once

#include "14_local_lights/local_lights.hpp"

namespace vsm {

/// The draw commands that culling writes, and the batches between its two passes.
class LightDrawLists {
 public:
  /// The capacity of each command list. A light whose commands overflow it is drawn again in the
  /// next frame.
  static constexpr std::uint32_t kCommandCapacity = 1U << 20;
  /// Limits each command list to `count` commands, or to kCommandCapacity if that is less.
  void limitCommands(std::uint32_t count) { commandLimit_ = std::min(count, kCommandCapacity); }

  /// Sizes the lists for the world. Without `useStaticLayer`, every caster counts as dynamic.
  void prepare(const World& world, bool useStaticLayer);

  CommandLists getCommandLists(const ViewportLists& viewports) const;
  void bindTo(gl::Pass& pass) const;

 private:
  std::uint32_t commandLimit_ = kCommandCapacity;
  std::uint32_t commandCapacity_ = 0;
  std::uint32_t batchCapacity_ = 0;
  bool useStaticLayer_ = true;
  gl::Buffer batches_{"light batches"};
  gl::Buffer commands_{"light commands"};
};

class LightCuller {
 public:
  explicit LightCuller(const gl::Hooks& hooks);

  /// Writes a draw command for each meshlet and each dirty viewport that it overlaps. The viewports
  /// must have been listed first.
  void cullCasters(const Frame& frame, const LocalLights& lights, bool useStaticLayer,
                   LightDrawLists& lists);

 private:
  gl::Program cullForLights_, cullForViewports_;
};

}  // namespace vsm
