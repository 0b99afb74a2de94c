// What the camera sees, sorted so that a forest of instances takes a few calls.
#pragma once

#include <span>
#include <vector>

#include "common/world/draw.hpp"
#include "common/world/frame.hpp"

namespace vsm {

struct MovedRun {
  DrawRun run;
  glm::dmat4 previousPlace;
};

/// Instances that are drawn with the same state.
struct DrawBatch {
  MaterialId material{};
  bool mirrored = false;
  bool exempt = false;  ///< They receive no shadows.
  std::vector<DrawRun> atRest;
  std::vector<MovedRun> moved;
  std::size_t firstCommand = 0;
};

class DrawBatches {
 public:
  /// Culls the world against the frame's camera.
  void gather(const Frame& frame);
  std::span<const DrawBatch> all() const { return batches_; }
  /// One call, with the current program.
  void drawAtRest(const DrawBatch& batch) const;

 private:
  void upload();

  std::vector<DrawBatch> batches_;
  gl::Buffer commands_{"camera draws"};
};

}  // namespace vsm
