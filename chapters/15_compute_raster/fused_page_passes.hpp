// The page management passes of chapters 06 to 10, fused: five dispatches instead of thirteen, with
// no buffer cleared or uploaded between them. With a few hundred pages to manage, most of the time
// of separate passes is dispatch and barrier overhead.
#pragma once

#include "11_open_world/clipmap_state.hpp"
#include "15_compute_raster/cluster_culler.hpp"
#include "common/gl/fence.hpp"

namespace vsm {

/// Detects, without waiting for the GPU, when a clipmap's pages have converged.
///
/// In a still frame the passes before projection have nothing to do, yet dispatching them takes a
/// quarter of the frame. The CPU cannot simply skip them, because the pool's LOD bias may still be
/// changing on the GPU. So it copies the GPU's report, and reads the copy a few frames later.
class ConvergenceDetector {
 public:
  /// Call it once a frame, after invalidation. `settingsVersion` must change whenever a setting
  /// does. While the pages are converged, it reports the last value of `pages_requested`.
  void update(const ClipmapState& clipmap, std::uint64_t settingsVersion);
  bool isConverged() const { return report_.isConverged != 0; }

  /// Binds the report that the fused passes write.
  void bindTo(gl::Pass& pass) const { pass.bind("Convergence", gpuReport_); }

 private:
  /// It exceeds the frames in flight, so that the copy is complete. It is fixed, so that the same
  /// options give the same frames.
  static constexpr int kReadBackLatencyFrames = 4;

  std::optional<ClipmapDesc> previousDesc_;
  std::uint64_t previousSettingsVersion_ = 0;
  std::uint32_t previousPageBudget_ = 0;
  int unchangedFrameCount_ = 0;
  gpu::ConvergenceReport report_{};
  gl::Buffer gpuReport_{"convergence report", sizeof report_};
  gl::Object readBackBuffer_ =
      gl::createReadBackBuffer("copy of the convergence report", sizeof report_);
  gl::Fence copied_;
};

class FusedPageMarker {
 public:
  explicit FusedPageMarker(const gl::Hooks& hooks);

  /// Pans the pages and clears the receivers. When the light rotates, pages become dirty and are
  /// not freed, because the main pass of occlusion culling tests against their previous HZBs.
  void panPages(ClipmapState& clipmap, PageSystem& system);

  /// Finds the receivers in the depth buffer, and clears the clipmap's requests.
  void markPixels(ClipmapState& clipmap, PageSystem& system);

 private:
  gl::StreamBuffer histories_{"map histories"};
  gl::Program panPages_, findReceivers_;
};

class FusedPageAllocator {
 public:
  explicit FusedPageAllocator(const gl::Hooks& hooks);

  /// Appends the clipmap's requests to the request list, after page dilation, coarse pages, parent
  /// pages and overflow handling.
  void listRequests(ClipmapState& clipmap, ConvergenceDetector& convergence, PageSystem& system);

  /// Allocates the listed requests of every light and view, and makes their table entries readable.
  void allocatePages(const Frame& frame, const AllocationSettings& settings, PageSystem& system);

 private:
  gl::Program requestPages_, allocatePages_;
};

class FusedPageClearer {
 public:
  explicit FusedPageClearer(const gl::Hooks& hooks);

  /// Lists a clipmap's dirty pages, builds their hierarchy, and resets the work lists.
  void listDirtyPages(const DrawInputs& inputs, ConvergenceDetector& convergence);

  /// Clears the dirty layers of the listed pages. Culling does not read them, so no barrier
  /// separates the two passes and they can overlap.
  void clearPages(const DrawInputs& inputs);

 private:
  gl::Program listDirtyPages_, clearPages_;
};

}  // namespace vsm
