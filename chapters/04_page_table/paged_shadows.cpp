#include "04_page_table/paged_shadows.hpp"

#include <algorithm>

namespace vsm {
namespace {

MapLayout fitToScene(const Frame& frame, const PagedShadows::Settings& settings) {
  // Snapping moves the map by up to half a page, so reserve one page of its width as padding.
  const MapExtent::Square square = settings.extent.around(frame);
  MapLayout layout{.worldFromLight = basisAround(frame.sun.direction),
                   .texelMetres = square.widthMetres / (settings.sizePages - 1) / gpu::kPageTexels,
                   .sizePages = settings.sizePages,
                   .anchor = square.centre};
  layout.centreOn(square.centre);
  return layout;
}

}  // namespace

const gl::Hooks& PagedShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "04_page_table/single_map.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
  };
  return kHooks;
}

void PagedShadows::render(const Frame& frame, const Settings& settings,
                          const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  maps_.assign({fitToScene(frame, settings)}, frame.camera.eye);
  const auto pages = mapper_.map(frame, maps_, findRequestedPages(frame.world), table_, pool_);
  rasteriser_.draw(frame, maps_, pages, pool_);
  projection_.project(frame, visibility, maps_, table_, pool_, settings.bias);
}

void PagedShadows::toggle(const VirtualPage& page) {
  if (toggled_.erase(page) == 0) toggled_.insert(page);
}

// Lists the pages that intersect the scene's bounds. The result is inverted for pages in toggled_.
std::vector<VirtualPage> PagedShadows::findRequestedPages(const World& world) const {
  const MapLayout& layout = maps_.layouts().front();
  std::vector<VirtualPage> requested;
  for (int y = 0; y < layout.sizePages; ++y) {
    for (int x = 0; x < layout.sizePages; ++x) {
      const bool intersectsScene = Frustum(layout.clipFromWorld({x, y}))
                                       .touches(world.bounds().centre(), world.bounds().halfSize());
      if (intersectsScene != toggled_.contains({0, x, y})) requested.push_back({0, x, y});
    }
  }
  return requested;
}

}  // namespace vsm
