#include "05_clipmap/clipmap_shadows.hpp"

namespace vsm {
namespace {

/// Lists the pages within `radius` pages of each level's centre, as an estimate of what the camera
/// needs. Coarse levels come first, so a pool overflow loses only detail.
std::vector<VirtualPage> listPagesAroundCamera(int radius) {
  constexpr int kMiddle = gpu::kMaxMapPages / 2;
  std::vector<VirtualPage> pages;
  for (std::uint32_t map = kLevelCount; map-- > 0;) {
    for (int y = kMiddle - radius; y < kMiddle + radius; ++y) {
      for (int x = kMiddle - radius; x < kMiddle + radius; ++x) pages.push_back({map, x, y});
    }
  }
  return pages;
}

}  // namespace

const gl::Hooks& ClipmapShadows::getHooks() {
  static const gl::Hooks kHooks{
      {"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
      {"MAP_SELECTION", "05_clipmap/clipmap_selection.glsl"},
      {"CASTER_ANIMATION", "04_page_table/rigid_casters.glsl"},
  };
  return kHooks;
}

void ClipmapShadows::render(const Frame& frame, const Settings& settings,
                            const gl::Texture& visibility) {
  pool_.resize(settings.pool.pages);
  clipmap_.centreOnCamera(frame, settings.clipmap);  // new in this chapter
  if (broken.snapping || broken.fallback) applyBreakSettings(frame, settings);
  const auto requested = listPagesAroundCamera(settings.mappedRadius);
  const auto pages = mapper_.map(frame, clipmap_, requested, table_, pool_);
  rasteriser_.draw(frame, clipmap_, pages, pool_);
  projection_.project(frame, visibility, clipmap_, table_, pool_, settings.bias);
}

void ClipmapShadows::applyBreakSettings(const Frame& frame, const Settings& settings) {
  std::vector<MapLayout> levels = clipmap_.layouts();
  for (MapLayout& level : levels) {
    if (broken.fallback) level.parent = gpu::kNoMap;
    if (broken.snapping) {
      const glm::dvec2 eyeInPages =
          glm::dvec2(frame.camera.eye * level.worldFromLight) / level.pageMetres();
      level.gridShiftPages = eyeInPages - glm::round(eyeInPages);
    }
  }
  clipmap_.assign(levels, frame.camera.eye, settings.clipmap.lodBias);
}

}  // namespace vsm
