#include "14_local_lights/light_passes.hpp"

#include <cstddef>

namespace vsm {

void LightGridBuilder::buildGrid(const Frame& frame, LocalLights& lights) {
  const auto timer = frame.time("light grid");
  lights.reserveScreenBuffers(frame);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's depths -> this reset
  lights.nearestDepths.fill(gpu::kNotSeen);

  buildGrid_.use().with(frame, lights).dispatchOver(frame.size);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // grid and depths -> tables, marking, projection
}

LightMarker::LightMarker(const gl::Hooks& hooks)
    : layOutTables_("14_local_lights/lay_out_tables.comp", hooks, gl::Compile::OnFirstUse),
      markPixels_("14_local_lights/mark_lights.comp", hooks, gl::Compile::OnFirstUse),
      requestPages_("14_local_lights/request_light_pages.comp", hooks, gl::Compile::OnFirstUse),
      listRequests_("14_local_lights/list_light_requests.comp", hooks, gl::Compile::OnFirstUse) {}

LightPageUpdater::LightPageUpdater(const gl::Hooks& hooks)
    : invalidatePages_("14_local_lights/invalidate_light_pages.comp", hooks,
                       gl::Compile::OnFirstUse),
      listViewports_("14_local_lights/list_dirty_viewports.comp", hooks, gl::Compile::OnFirstUse),
      clearViewports_("14_local_lights/clear_viewports.comp", hooks, gl::Compile::OnFirstUse) {}

LightProjector::LightProjector(const gl::Hooks& hooks)
    : project_("14_local_lights/project_lights.comp", hooks, gl::Compile::OnFirstUse) {}

void LightMarker::layOutTables(const Frame& frame, LocalLights& lights, PageSystem& system) {
  const auto timer = frame.time("light tables");
  layOutTables_.use()
      .with(frame, lights, system)
      .set("atlasPageCount", static_cast<unsigned>(lights.maps.planner().usedAtlasPages().size()))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // empty tables -> marking
}

void LightMarker::markPixels(const Frame& frame, const LightMarkingSettings& settings, int rayCount,
                             LocalLights& lights, PageSystem& system) {
  const auto timer = frame.time("light mark");
  const int stride = lights.marking.stride;
  markPixels_.use()
      .with(frame, lights, system)
      .set("sampledLights", settings.sampledLights)
      .set("markingStride", stride)
      .dispatchOver((frame.size + stride - 1) / stride);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // pages with receivers -> their dilation

  constexpr std::size_t kGroupCount = 256;  // each group loops over its part of the list
  requestPages_.use()
      .with(frame, lights, system)
      .set("rayCount", rayCount)
      .dispatchGroups(kGroupCount);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // marked pages -> the request list
}

void LightMarker::listRequests(const Frame& frame, const PoolLoad& sunLoad, LocalLights& lights,
                               PageSystem& system) {
  const auto timer = frame.time("light allocate");
  listRequests_.use()
      .with(frame, sunLoad, lights, system)
      .set("pageBudget", lights.poolPages())
      .set("releaseAll", !lights.maps.changes())
      .set("requestedCounter", frame.profiler.counter("pages_requested"))
      .set("unservedCounter", frame.profiler.counter("pages_unserved"))
      .set("lightRequestedCounter", frame.profiler.counter("light_pages_requested"))
      .set("overflowStepsCounter", frame.profiler.counter("light_fit_steps"))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // requests and metadata -> allocation
}

void LightPageUpdater::invalidatePages(const Frame& frame, const LocalLights& lights,
                                       PageSystem& system) {
  const Invalidations& boxes = lights.maps.changes();
  if (!boxes || boxes->empty()) return;

  const auto timer = frame.time("light invalidate");
  invalidations_.assign(*boxes);
  invalidatePages_.use()
      .with(frame, lights, system)
      .bind("Invalidations", invalidations_)
      .set("invalidationCount", static_cast<unsigned>(boxes->size()))
      .dispatchGroups(system.pages.pageCount());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // dirty flags -> the list of viewports
}

void LightPageUpdater::clearDirtyViewports(const Frame& frame, LocalLights& lights,
                                           PageSystem& system, DirtyPageList& dirtyPages) {
  const auto timer = frame.time("light clear");
  const std::size_t pageCount = system.pages.pageCount();
  lights.viewports.reset(frame, pageCount);
  dirtyPages.reset(pageCount);
  listViewports_.use()
      .with(frame, lights, system, dirtyPages)
      .set("drawnCounter", frame.profiler.counter("pages_drawn"))
      .set("drawnStaticCounter", frame.profiler.counter("pages_drawn_static"))
      .set("lightDrawnCounter", frame.profiler.counter("light_pages_drawn"))
      .dispatchOver(pageCount + frame.world.lights().slots().size());
  // The viewport and page lists -> the shaders that read them, and their counts -> the indirect
  // dispatches. The last reads of an evicted page -> its clearing.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);

  clearViewports_.use()
      .with(lights, system)
      .dispatchIndirect(lights.viewports.counts(), offsetof(gpu::ViewportCounts, viewportGroups));
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);  // cleared texels -> the casters' atomics
}

void LightProjector::projectLights(const Frame& frame, LocalLights& lights,
                                   const gl::Bindable& maps) {
  const auto timer = frame.time("light project");
  project_.use()
      .with(frame, lights, maps)
      .set("overflowCounter", frame.profiler.counter("pixels_crowded"))
      .dispatchOver(frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // masks -> lighting
}

}  // namespace vsm
