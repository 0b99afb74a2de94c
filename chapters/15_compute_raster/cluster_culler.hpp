// Cluster culling, and the work lists that pass its results to the rasteriser; see
// shaders/15_compute_raster/work.h. Every light and view uses the same lists in turn.
#pragma once

#include "11_open_world/clipmap_state.hpp"
#include "15_compute_raster/cluster_scene.hpp"
#include "15_compute_raster/raster_path.hpp"

namespace vsm {

class WorkLists {
 public:
  /// Allocates the lists for a frame. reset_work.glsl clears them on the GPU.
  void reserve(const World& world, const ClusterScene& scene, const RasterConfig& config,
               std::uint32_t poolPages);

  /// Limits the lists to at most `visibleClusters` and `binnedTriangles` elements. Work that
  /// overflows a list takes a slower path, and is never dropped.
  void limit(std::uint32_t visibleClusters, std::uint32_t binnedTriangles) {
    visibleClusterLimit_ = visibleClusters;
    binnedTriangleLimit_ = binnedTriangles;
  }

  /// Dispatches `pass` with the work group count that the GPU has written to the head of `list`.
  void dispatchIndirect(gpu::ListHead gpu::WorkCounts::*list, gl::Pass& pass) const;

  /// Dispatches a shader that loops over all of `list`. On a GPU it starts `groupCount` work
  /// groups, since idle work groups cost less than an indirect dispatch. On a software renderer
  /// they cost more, so the dispatch is indirect there.
  void dispatchLooping(gpu::ListHead gpu::WorkCounts::*list, std::size_t groupCount,
                       gl::Pass& pass) const;

  /// Returns the draw commands of the main pass (`drawPass` 0) or of the post pass (1).
  CommandLists getCommandLists(std::uint32_t drawPass) const;

  void bindTo(gl::Pass& pass) const;

 private:
  std::uint32_t visibleClusterCapacity_ = 0;
  std::uint32_t binnedTriangleCapacity_ = 0;
  std::uint32_t visibleClusterLimit_ = 1U << 21;  ///< 64 MiB.
  std::uint32_t binnedTriangleLimit_ = ~0U;
  gl::Buffer counts_{"work counts", sizeof(gpu::WorkCounts)};
  gl::Buffer hierarchies_{"dirty page hierarchies", kLevelCount * sizeof(gpu::DirtyPageHierarchy)};
  gl::Buffer batches_{"group batches"};
  gl::Buffer groups_{"listed groups"};
  gl::Buffer visibleClusters_{"visible clusters"};
  gl::Buffer commands_{"cluster commands"};
  gl::Buffer bins_{"bins"};
  gl::Buffer binnedTriangles_{"binned triangles"};
};

/// The data that culling and rasterisation read and write to draw the dirty pages of one clipmap or
/// of any other kind of shadow view.
struct DrawInputs {
  const Frame& frame;
  const gl::Bindable& view;  ///< Binds what the files of the VIEW_ hooks read.
  const CasterLayers& casters;
  bool usesStaticLayer;
  bool testsOcclusion;
  const ClusterScene& scene;
  const RasterConfig& config;
  PageSystem& system;
  DirtyPageList& dirtyPages;
  WorkLists& work;
  const gl::ShaderInputs* casterInputs = nullptr;  ///< What the file of CUSTOM_CASTERS reads.

  void bindTo(gl::Pass& pass) const;
};

/// How the culler and the rasteriser are built for one kind of shadow view. The defaults are a
/// clipmap's.
struct ShadowViewKind {
  gl::Hooks hooks;
  std::string timerPrefix;
  gl::Compile compile = gl::Compile::Now;

  // The hardware rasteriser's program and framebuffer.
  std::string vertexShader = "15_compute_raster/draw_cluster.vert";
  std::string fragmentShader = "15_compute_raster/draw_cluster.frag";
  int framebufferTexels = gpu::kPageTexels;
  /// A perspective view needs clip planes, and cannot use the scratch path, whose depth is linear.
  bool isPerspective = false;
};

/// Traverses instance blocks, instances, cluster groups and clusters, and lists each cluster of the
/// LOD cut once for each dirty page that it overlaps.
class ClusterCuller {
 public:
  explicit ClusterCuller(const ShadowViewKind& kind);

  /// Call it after the work lists have been reset.
  void cullClusters(const DrawInputs& inputs);

 private:
  std::string timerPrefix_;
  gl::Program cullBlocks_, cullGroups_, cullClusters_;
};

}  // namespace vsm
