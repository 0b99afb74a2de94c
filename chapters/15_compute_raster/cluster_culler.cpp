#include "15_compute_raster/cluster_culler.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "common/gl/context.hpp"

namespace vsm {

namespace {

std::size_t getListOffset(gpu::ListHead gpu::WorkCounts::*list) {
  static constexpr gpu::WorkCounts kLayout{};
  return reinterpret_cast<const std::byte*>(&(kLayout.*list)) -
         reinterpret_cast<const std::byte*>(&kLayout);
}

}  // namespace

void WorkLists::reserve(const World& world, const ClusterScene& scene, const RasterConfig& config,
                        std::uint32_t poolPages) {
  // Capacities are powers of two, so that a growing world seldom reallocates the buffers. The last
  // batch of each instance may be partly filled.
  const std::size_t groupCount = scene.clusters.placedGroups();
  batches_.reserve(std::bit_ceil(groupCount / gpu::kBatchGroups + world.instances().size()) *
                   sizeof(gpu::GroupWork));
  groups_.reserve(std::bit_ceil(groupCount) * sizeof(gpu::GroupWork));

  // A cluster is listed once for each page that it overlaps, and for each local light.
  const std::size_t visibleCount =
      4 * world.placedMeshlets() + 64 * (poolPages + world.lights().slots().size());
  visibleClusterCapacity_ = static_cast<std::uint32_t>(
      std::min<std::size_t>(std::bit_ceil(visibleCount), visibleClusterLimit_));
  visibleClusters_.reserve(visibleClusterCapacity_ * sizeof(gpu::VisibleCluster));
  if (config.usesHardware())
    commands_.reserve(2 * sizeof(gpu::DrawCommand) * visibleClusterCapacity_);

  bins_.reserve(poolPages * sizeof(gpu::Bin));
  binnedTriangleCapacity_ = std::min(1024 * poolPages, binnedTriangleLimit_);
  binnedTriangles_.reserve(binnedTriangleCapacity_ * gpu::kBinnedTriangleBytes);
}

void WorkLists::dispatchIndirect(gpu::ListHead gpu::WorkCounts::*list, gl::Pass& pass) const {
  pass.dispatchIndirect(counts_, getListOffset(list));
}

void WorkLists::dispatchLooping(gpu::ListHead gpu::WorkCounts::*list, std::size_t groupCount,
                                gl::Pass& pass) const {
  if (gl::capabilities().software) {
    pass.dispatchIndirect(counts_, getListOffset(list));
  } else {
    pass.dispatchGroups(groupCount);
  }
}

CommandLists WorkLists::getCommandLists(std::uint32_t drawPass) const {
  return {commands_, visibleClusterCapacity_, counts_,
          offsetof(gpu::WorkCounts, commands) + 2 * sizeof(std::uint32_t) * drawPass};
}

void WorkLists::bindTo(gl::Pass& pass) const {
  pass.bind("Work", counts_)
      .bind("DirtyPageHierarchies", hierarchies_)
      .bind("GroupBatches", batches_)
      .bind("GroupList", groups_)
      .bind("VisibleClusters", visibleClusters_)
      .bind("Commands", commands_)
      .bind("Bins", bins_)
      .bind("BinnedTriangles", binnedTriangles_)
      .set("visibleClusterCapacity", visibleClusterCapacity_)
      .set("binnedTriangleLimit", binnedTriangleCapacity_);
}

void DrawInputs::bindTo(gl::Pass& pass) const {
  pass.with(frame, view, casters, scene, system, dirtyPages, work)
      .bind("StaticHzb", system.pool.staticHzb().cells())
      .set("useStaticLayer", usesStaticLayer)
      .set("drawsCounter", frame.profiler.counter("draws"))
      .set("trianglesCounter", frame.profiler.counter("triangles_drawn"));
  if (casterInputs) pass.with(*casterInputs);
}

ClusterCuller::ClusterCuller(const ShadowViewKind& kind)
    : timerPrefix_(kind.timerPrefix),
      cullBlocks_("15_compute_raster/cull_blocks.comp", kind.hooks, kind.compile),
      cullGroups_("15_compute_raster/cull_groups.comp", kind.hooks, kind.compile),
      cullClusters_("15_compute_raster/cull_clusters.comp", kind.hooks, kind.compile) {}

void ClusterCuller::cullClusters(const DrawInputs& inputs) {
  const auto timer = inputs.frame.time(timerPrefix_ + "cull");
  // After each pass: its output list -> the next pass, and the list's head -> that pass's indirect
  // dispatch.
  constexpr GLbitfield kListBarrier = GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT;

  // The dispatch is two-dimensional, since each dimension is limited to 65535 work groups.
  const std::size_t blockCount = inputs.scene.blocks.size();
  const std::size_t rowCount = blockCount / 65535 + 1;
  cullBlocks_.use().with(inputs).dispatchGroups(
      glm::ivec2((blockCount + rowCount - 1) / rowCount, rowCount));
  glMemoryBarrier(kListBarrier);

  inputs.work.dispatchLooping(&gpu::WorkCounts::batches, 512, cullGroups_.use().with(inputs));
  glMemoryBarrier(kListBarrier);

  inputs.work.dispatchLooping(
      &gpu::WorkCounts::groups, 1024,
      cullClusters_.use().with(inputs).set("hardwareTexels", inputs.config.hardwareTexels()));
  glMemoryBarrier(kListBarrier);
}

}  // namespace vsm
