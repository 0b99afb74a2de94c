#include "09_multi_draw/caster_culler.hpp"

#include <cstddef>

namespace vsm {

CasterCuller::CasterCuller(const gl::Hooks& hooks)
    : buildHierarchy_("09_multi_draw/build_hierarchy.comp", hooks),
      cullInstances_("09_multi_draw/cull_instances.comp", hooks),
      cullMeshlets_("09_multi_draw/cull_meshlets.comp", hooks) {}

void CasterCuller::cullCasters(const Frame& frame, const Maps& maps, const PageCache& cache,
                               const ReceiverMasks& masks, const PhysicalPages& pages,
                               DrawLists& lists, const gl::ShaderInputs& hookInputs) {
  const auto timer = frame.time("cull");
  lists.reset(frame.world, maps);

  buildHierarchy_.use().with(maps, pages, lists).dispatchOver(pages.pageCount());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the hierarchies -> both culling passes

  const std::size_t instanceCount = frame.world.instances().size();
  cullInstances_.use()
      .with(frame, maps, cache, lists, hookInputs)
      .set("instanceCount", static_cast<unsigned>(instanceCount))
      .dispatchOver(std::max(instanceCount, maps.size()));
  // Batches -> meshlet culling, and their count -> its indirect dispatch.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);

  cullMeshlets_.use()
      .with(frame, maps, pages, cache, masks, lists, hookInputs)
      .set("trianglesCounter", frame.profiler.counter("triangles_drawn"))
      .set("drawsCounter", frame.profiler.counter("draws"))
      .dispatchIndirect(lists.counts());
  // Rectangles -> the vertex shader, and commands and counts -> the multi-draw.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void DrawLists::reset(const World& world, const Maps& maps) {
  commandCapacity_ = static_cast<std::uint32_t>(world.placedMeshlets());
  commands_.reserve(2 * sizeof(gpu::DrawCommand) * commandCapacity_);
  // Each instance may end with a batch that is not full.
  batches_.reserve((commandCapacity_ / gpu::kBatchMeshlets + world.instances().size()) *
                   sizeof(gpu::MeshletBatch));
  hierarchies_.reserve(maps.size() * sizeof(gpu::DirtyPageHierarchy));

  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's culling -> these resets
  hierarchies_.fill(0);
  const gpu::DrawCounts empty{.batchGroups = {0, 1, 1}};
  counts_.write(&empty, sizeof empty);
}

CommandLists DrawLists::getCommandLists() const {
  return {commands_, commandCapacity_, counts_, offsetof(gpu::DrawCounts, commands)};
}

void DrawLists::bindTo(gl::Pass& pass) const {
  pass.bind("DirtyPageHierarchies", hierarchies_)
      .bind("Counts", counts_)
      .bind("Batches", batches_)
      .bind("Commands", commands_)
      .bind("ClipRects", rects_)
      .set("commandCapacity", commandCapacity_)
      .set("rectCapacity", rectCapacity_);
}

}  // namespace vsm
