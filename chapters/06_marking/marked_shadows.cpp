#include "06_marking/marked_shadows.hpp"

namespace vsm {

const gl::Hooks& MarkedShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
  };
  return kHooks;
}

void MarkedShadows::render(const Frame& frame, const Settings& settings,
                           const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  clipmap_.centreOnCamera(frame, settings.clipmap);
  const MarkingSettings marking = broken.widening
                                      ? MarkingSettings{settings.marking.stride, 0, false}
                                      : settings.marking.forPool(settings.pool);

  receivers_.prepare(frame, clipmap_, marking);

  // New in this chapter: these two passes.
  marker_.markPixels(frame, clipmap_, receivers_);
  marker_.requestPages(frame, clipmap_, receivers_, requests_);

  std::vector<VirtualPage> requested = requests_.readBack(clipmap_);
  if (broken.timing) std::swap(requested, previousRequests_);
  const auto pages = mapper_.map(frame, clipmap_, requested, table_, pool_);
  rasteriser_.draw(frame, clipmap_, pages, pool_);
  projection_.project(frame, visibility, clipmap_, table_, pool_, settings.bias);
}

}  // namespace vsm
