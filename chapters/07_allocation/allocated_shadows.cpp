#include "07_allocation/allocated_shadows.hpp"

namespace vsm {

const gl::Hooks& AllocatedShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
      {"PREFIX_SUM", "07_allocation/shared_memory_prefix_sum.glsl"},
  };
  return kHooks;
}

void AllocatedShadows::render(const Frame& frame, const Settings& settings,
                              const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  pages_.resize(pool_.pageCount());
  load_.setBudget(pool_.pageCount(), settings.allocation.reservedPageCount);
  clipmap_.centreOnCamera(frame, settings.clipmap);
  receivers_.prepare(frame, clipmap_, settings.marking.forPool(settings.pool));

  // New in this chapter: every pass except marking, drawing and projection.
  loadController_.updateLodBias(frame, clipmap_, settings.allocation, load_);
  if (anythingMoved(frame.world) && !broken.staleness) dirtyMarker_.markAllDirty(clipmap_, pages_);
  marker_.markPixels(frame, clipmap_, receivers_);
  marker_.requestPages(frame, clipmap_, receivers_, requests_);
  allocator_.listRequests(frame, clipmap_, load_, requests_, pages_);
  allocator_.allocatePages(frame, settings.allocation, requests_, pages_);
  clearer_.listDirtyPages(frame, clipmap_, pages_, dirtyPages_);
  if (!broken.clearing) clearer_.clearPages(frame, dirtyPages_, pool_);
  rasteriser_.draw(frame, clipmap_, dirtyPages_.readBack(), pool_);
  projection_.project(frame, visibility, clipmap_, pages_, pool_, settings.bias);
}

// Invalidation is all or nothing: any change to a map's layout, a caster or a shader makes every
// page dirty. Chapter 08 invalidates only the pages that a change affects.
bool AllocatedShadows::anythingMoved(const World& world) {
  const auto* changes = world.changesSince(std::exchange(drawnCommit_, world.commitCount()));
  const bool castersMoved = !changes || !changes->empty();
  const bool mapsMoved = std::exchange(drawnLayouts_, clipmap_.layouts()) != clipmap_.layouts();
  const bool shadersReloaded =
      std::exchange(drawnShaders_, gl::shaderGeneration()) != gl::shaderGeneration();
  return castersMoved || mapsMoved || shadersReloaded;
}

}  // namespace vsm
