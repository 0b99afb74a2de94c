#include "14_local_lights/local_lights.hpp"

namespace vsm {

static_assert(gpu::kFirstLightEntry ==
                  kMaxClipmaps * kLevelCount * gpu::kMaxMapPages * gpu::kMaxMapPages,
              "The lights' page table entries must follow those of the clipmaps.");

void ViewportLists::beginFrame() {
  overflowStamps_.reserve(gpu::kMaxLights * sizeof(std::uint32_t));
  ++drawStamp_;
}

void ViewportLists::reset(const Frame& frame, std::size_t pageCount) {
  constexpr std::uint32_t kInstancesPerGroup = 16 * gpu::kBatchMeshlets;
  const std::size_t slotCount = frame.world.lights().slots().size();
  viewports_.reserve((pageCount + gpu::kCubeFaces * slotCount) * sizeof(gpu::ShadowViewport));
  viewportsOfLights_.reserve(slotCount * sizeof(gpu::LightViewports));
  dirtyLights_.reserve(slotCount * sizeof(std::uint32_t));

  const auto groupsPerLight =
      static_cast<std::uint32_t>(frame.world.instances().size() / kInstancesPerGroup + 1);
  const gpu::ViewportCounts empty{.lightGroups = {0, groupsPerLight, 1},
                                  .viewportGroups = {0, 1, 1},
                                  .batchGroups = {0, 1, 1},
                                  .quads = {4}};
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // the previous lists -> these resets
  counts_.write(&empty, sizeof empty);
  viewportsOfLights_.fill(0);
}

void ViewportLists::countInto(std::span<LightReport> reports) const {
  const auto lights = viewportsOfLights_.read<gpu::LightViewports>(reports.size());
  for (std::size_t slot = 0; slot < reports.size(); ++slot)
    reports[slot].pagesDrawn = lights[slot].count;
}

void ViewportLists::bindTo(gl::Pass& pass) const {
  pass.bind("ViewportCountsBlock", counts_)
      .bind("Viewports", viewports_)
      .bind("ViewportsOfLights", viewportsOfLights_)
      .bind("DirtyLights", dirtyLights_)
      .bind("OverflowStamps", overflowStamps_)
      .set("drawStamp", drawStamp_);
}

void LocalLights::update(const Frame& frame, const LocalLightSettings& settings,
                         const SoftShadowSettings& sun, std::uint32_t poolPages, float extraLodBias,
                         PageSystem& system) {
  smrt = sun.smrt;
  bias = sun.bias;
  marking = sun.marking;
  poolPages_ = poolPages;
  if (frame.world.lights().slots().empty()) return deactivate(system);

  const TrackerSettings tracker{settings.tracker.lodBias + extraLodBias,
                                settings.tracker.movingBias, settings.tracker.unseenFrames};
  const AtlasCapacity capacity{.atlasPageTexels = gpu::kPageTexels,
                               .atlasPages = getMaxReservedPages(poolPages),
                               .load = 0.8f,
                               .usesPageTables = true};
  updateMaps(frame, {tracker, sun.cache, capacity, gpu::kCubeFaces,
                     static_cast<std::size_t>(settings.distantBudget)});
  frame.profiler.count("light_sheets", maps.planner().usedAtlasPages().size());

  hasPages_ = true;
  system.reserveTable(gpu::kUnusedLightEntry + 1);
  tables_.reserve(gpu::kMaxLights * sizeof(gpu::LightTable));
  markedPages_.reserve(gpu::kLightTableEntries * sizeof(gpu::PageRequest));
  atlasPages_.assign(maps.planner().usedAtlasPages());
}

void LocalLights::updateMaps(const Frame& frame, const LightMaps::Options& options) {
  isActive_ = !frame.world.lights().slots().empty();
  if (!isActive_) return;
  maps.update(frame, options);
  viewports.beginFrame();
}

void LocalLights::deactivate(PageSystem& system) {
  isActive_ = false;
  if (!std::exchange(hasPages_, false)) return;
  system.requests.clear(gpu::kFirstLightEntry, gpu::kUnusedLightEntry);
  maps.invalidateAll();  // cached pages miss all invalidations while the lights are inactive
}

void LocalLights::reserveScreenBuffers(const Frame& frame) {
  gridSlots_ = static_cast<std::uint32_t>(frame.world.lights().slots().size());
  const glm::ivec2 cells = (frame.size + gpu::kGridPixels - 1) / gpu::kGridPixels;
  grid_.reserve(sizeof(std::uint32_t) * cells.x * cells.y * ((gridSlots_ + 31) / 32));
  nearestDepths.reserve(sizeof(float) * gridSlots_);
  if (masks_.size() != frame.size)
    masks_ = gl::Texture("light masks", {.format = GL_RG32UI, .size = frame.size});
}

std::vector<LightReport> LocalLights::readReports(const char* tiledState) const {
  if (!isActive_) return {};
  std::vector<LightReport> reports = maps.reports(tiledState);
  viewports.countInto(reports);
  if (!hasPages_) return reports;

  for (std::size_t slot = 0;
       const gpu::LightTable& table : tables_.read<gpu::LightTable>(reports.size()))
    reports[slot++].pagesRequested += table.pagesRequested;
  return reports;
}

void LocalLights::bindTo(gl::Pass& pass) const {
  pass.with(maps, viewports)
      .bind("LightGrid", grid_)
      .bind("NearestDepths", nearestDepths)
      .bind("LightTables", tables_)
      .bind("MarkedPages", markedPages_)
      .bind("LightRequestCounts", totals_)
      .bind("AtlasPages", atlasPages_)
      .bind("lightMasks", masks_)
      .set("gridSlots", gridSlots_)
      .set("lightsHavePages", hasPages_)
      .set("lightBiasTexels", bias.normalTexels)
      .set("rayCount", smrt.rays)
      .set("stepsPerRay", smrt.steps)
      .set("dilationTexels", static_cast<float>(marking.dilationTexels));
}

}  // namespace vsm
