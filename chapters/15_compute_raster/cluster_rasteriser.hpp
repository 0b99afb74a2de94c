// Draws the visible clusters, each with the rasteriser that culling has selected for it. Occlusion
// culling takes two passes: the main pass draws what the pages' previous HZB does not occlude, and
// the post pass draws those of the remaining clusters that the new HZB does not occlude.
#pragma once

#include "15_compute_raster/cluster_culler.hpp"

namespace vsm {

class ClusterRasteriser {
 public:
  explicit ClusterRasteriser(ShadowViewKind kind);

  /// After either pass, the dirty pages' layers are merged and their HZBs are up to date.
  void drawMainPass(const DrawInputs& inputs);
  /// Does nothing unless `inputs.testsOcclusion` is set.
  void drawPostPass(const DrawInputs& inputs);

  /// Binds the alpha images, for the debug views that draw clusters again.
  void bindTo(gl::Pass& pass) const { pass.with(alpha_); }

 private:
  static constexpr std::uint32_t kMainPass = 0;
  static constexpr std::uint32_t kPostPass = 1;

  /// Tests each cluster against the HZB, and writes the commands of those for the hardware.
  void routeClusters(const DrawInputs& inputs, std::uint32_t drawPass);
  /// Runs every rasteriser that the frame uses. They only ever keep the nearer depth, so they need
  /// no barriers between them.
  void rasterise(const DrawInputs& inputs, std::uint32_t drawPass);
  /// Draws the binned triangles, merges the layers and builds their HZBs, in one pass over tiles.
  void resolveTiles(const DrawInputs& inputs, std::uint32_t drawPass);
  /// Merges the layers and builds their HZBs with chapter 08's shaders, for the paths that have no
  /// bins. Those shaders are much faster on a software renderer.
  void resolvePages(const DrawInputs& inputs, std::uint32_t drawPass);

  gl::Pass startCompute(gl::Program& program, const DrawInputs& inputs, std::uint32_t drawPass);
  /// Binds the framebuffer, and returns the programs that draw into it.
  ListPrograms& beginHardwareDraws(const DrawInputs& inputs, bool toScratch);
  void bindHardwareInputs(gl::Pass& pass, const DrawInputs& inputs) const;

  ShadowViewKind kind_;
  /// Threads of one work group draw different materials, which bindless handles do not allow.
  AlphaSource alpha_{false};
  gl::Program route_, drawClusters_, drawOverflowed_, resolveTiles_, mergeLayers_, buildHzb_,
      copyScratch_;

  gl::Object emptyFramebuffer_;
  gl::Object scratchFramebuffer_;
  gl::Texture scratch_;  ///< An ordinary depth buffer with both layers of the pool side by side.
  std::optional<ListPrograms> poolPrograms_, scratchPrograms_;
};

}  // namespace vsm
