#include "14_local_lights/light_culler.hpp"

#include <cstddef>

namespace vsm {

void LightDrawLists::prepare(const World& world, bool useStaticLayer) {
  // A small world needs less than the full capacity: in the worst case, every meshlet overlaps
  // every page and every tile.
  const std::size_t slotCount = world.lights().slots().size();
  const std::size_t meshletCount = world.placedMeshlets();
  commandCapacity_ = static_cast<std::uint32_t>(std::min<std::size_t>(
      meshletCount * (gpu::kMaxPoolPages + gpu::kCubeFaces * slotCount), commandLimit_));
  batchCapacity_ = static_cast<std::uint32_t>(
      std::min<std::size_t>(meshletCount * slotCount, kCommandCapacity / 2));
  commands_.reserve(2 * sizeof(gpu::DrawCommand) * commandCapacity_);
  batches_.reserve(sizeof(gpu::LightBatch) * batchCapacity_);
  useStaticLayer_ = useStaticLayer;
}

LightCuller::LightCuller(const gl::Hooks& hooks)
    : cullForLights_("14_local_lights/cull_for_lights.comp", hooks, gl::Compile::OnFirstUse),
      cullForViewports_("14_local_lights/cull_for_viewports.comp", hooks, gl::Compile::OnFirstUse) {
}

void LightCuller::cullCasters(const Frame& frame, const LocalLights& lights, bool useStaticLayer,
                              LightDrawLists& lists) {
  const auto timer = frame.time("light cull");
  lists.prepare(frame.world, useStaticLayer);

  cullForLights_.use()
      .with(frame, lights, lights.maps.casters(), lists)
      .set("instanceCount", static_cast<unsigned>(frame.world.instances().size()))
      .set("deferredCounter", frame.profiler.counter("pages_deferred"))
      .dispatchIndirect(lights.viewports.counts(), offsetof(gpu::ViewportCounts, lightGroups));
  // Batches -> meshlet culling, and their count -> its indirect dispatch.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);

  cullForViewports_.use()
      .with(frame, lights, lights.maps.casters(), lists)
      .set("deferredCounter", frame.profiler.counter("pages_deferred"))
      .set("trianglesCounter", frame.profiler.counter("triangles_drawn"))
      .set("drawsCounter", frame.profiler.counter("draws"))
      .dispatchIndirect(lights.viewports.counts(), offsetof(gpu::ViewportCounts, batchGroups));
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);  // commands -> drawing
}

CommandLists LightDrawLists::getCommandLists(const ViewportLists& viewports) const {
  return {commands_, commandCapacity_, viewports.counts(), offsetof(gpu::ViewportCounts, commands)};
}

void LightDrawLists::bindTo(gl::Pass& pass) const {
  pass.bind("LightBatches", batches_)
      .bind("Commands", commands_)
      .set("batchCapacity", batchCapacity_)
      .set("commandCapacity", commandCapacity_)
      .set("useStaticLayer", useStaticLayer_);
}

}  // namespace vsm
