// Decides on the GPU which meshlets to draw into which dirty pages, and writes the draw commands.
#pragma once

#include "09_multi_draw/command_list.hpp"
#include "09_multi_draw/receiver_masks.hpp"

namespace vsm {

/// The output of culling, and the lists between its passes; see shaders/09_multi_draw/draws.h.
class DrawLists {
 public:
  /// The capacity of the list of clip rectangles. Meshlets that find it full are clipped less
  /// tightly, and never dropped.
  static constexpr std::uint32_t kRectCapacity = 1U << 19;
  /// Limits the usable capacity to `count` rectangles.
  void limitRects(std::uint32_t count) { rectCapacity_ = std::min(count, kRectCapacity); }

  /// Sizes the lists for the world, and empties them.
  void reset(const World& world, const Maps& maps);

  CommandLists getCommandLists() const;
  const gl::Buffer& counts() const { return counts_; }
  const gl::Buffer& commands() const { return commands_; }
  const gl::Buffer& rects() const { return rects_; }
  void bindTo(gl::Pass& pass) const;

 private:
  std::uint32_t commandCapacity_ = 0;
  std::uint32_t rectCapacity_ = kRectCapacity;
  gl::Buffer hierarchies_{"dirty page hierarchies"};
  gl::Buffer counts_{"draw counts", sizeof(gpu::DrawCounts)};
  gl::Buffer batches_{"meshlet batches"};
  gl::Buffer commands_{"draw commands"};
  gl::Buffer rects_{"clip rectangles", kRectCapacity * sizeof(gpu::ClipRect)};
};

class CasterCuller {
 public:
  explicit CasterCuller(const gl::Hooks& hooks);

  /// Call it after the dirty pages have been listed. `hookInputs` binds the resources that the
  /// hooks' files read.
  void cullCasters(const Frame& frame, const Maps& maps, const PageCache& cache,
                   const ReceiverMasks& masks, const PhysicalPages& pages, DrawLists& lists,
                   const gl::ShaderInputs& hookInputs = {});

 private:
  gl::Program buildHierarchy_, cullInstances_, cullMeshlets_;
};

}  // namespace vsm
