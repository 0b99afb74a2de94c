// Classifies casters as static or dynamic, and computes the boxes that each change invalidates.
// It is casters that are static or dynamic. Every page has both layers.
#pragma once

#include "common/core/dense_map.hpp"
#include "common/world/frame.hpp"
#include "shaders/08_caching/cache.h"

namespace vsm {

class CasterLayers {
 public:
  /// Processes the world's changes since the last call and returns the boxes that they invalidate,
  /// or std::nullopt if changes were missed and every page must be invalidated. A dynamic caster
  /// becomes static after `staticThresholdFrames` frames without moving. Dynamic casters in
  /// `alsoRedraw` get a box even if they have not changed.
  std::optional<std::vector<gpu::Invalidation>> update(const Frame& frame,
                                                       int staticThresholdFrames,
                                                       std::span<const InstanceId> alsoRedraw);

  bool isStatic(InstanceId id) const { return layers_[indexOf(id)] == gpu::kStaticLayer; }

  /// Binds the layer that each instance is drawn into.
  void bindTo(gl::Pass& pass) const { pass.bind("CasterLayers", buffer_); }

 private:
  void restart(const World& world);
  void applyChange(const Frame& frame, const InstanceChange& change);
  void promoteUnchangedCasters(const Frame& frame, int staticThresholdFrames);
  void setDynamic(InstanceId id, bool dynamic);
  /// Invalidates the instance's current bounding box, if the instance still exists.
  void invalidate(const Frame& frame, InstanceId id);
  void invalidate(const Frame& frame, InstanceId id, const Instance& instance,
                  const Bounds& bounds);

  std::optional<std::uint64_t> seenCommit_;
  std::vector<std::uint32_t> layers_;
  DenseMap<InstanceId, int>
      unchangedFrameCounts_;  ///< Frames since each dynamic caster last moved.
  std::vector<gpu::Invalidation> invalidations_;
  bool layersChanged_ = false;
  gl::Buffer buffer_{"caster layers"};
};

}  // namespace vsm
