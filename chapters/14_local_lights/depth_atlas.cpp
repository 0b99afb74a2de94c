#include "14_local_lights/depth_atlas.hpp"

#include <bit>
#include <cstddef>

#include "common/world/draw.hpp"

namespace vsm {
namespace {

constexpr int kMaxTileTexels = 2048;

}  // namespace

void DepthAtlas::update(int poolPages, const AtlasSettings& settings) {
  settings_ = settings;

  // In Morton order, the last cell is in the far corner.
  const std::uint32_t cellCount =
      std::bit_floor(static_cast<std::uint32_t>(poolPages)) * gpu::kAtlasPageCells;
  const glm::ivec2 size = gpu::getCellOrigin(cellCount - 1) + gpu::kTileCellTexels;
  if (size == dynamicLayer_.size()) return;
  dynamicLayer_ = gl::Texture("atlas", {.format = GL_DEPTH_COMPONENT32F, .size = size});
  staticLayer_ = gl::Texture("static atlas", dynamicLayer_.options());
}

AtlasCapacity DepthAtlas::getCapacity() const {
  const int atlasPageTexels = std::min(dynamicLayer_.size().y, kMaxTileTexels);
  const glm::uvec2 atlasPages = dynamicLayer_.size() / atlasPageTexels;
  return {
      .atlasPageTexels = atlasPageTexels, .atlasPages = atlasPages.x * atlasPages.y, .load = 0.95f};
}

AtlasRasteriser::AtlasRasteriser(gl::Hooks hooks)
    : hooks_(std::move(hooks)),
      listViewports_("14_local_lights/list_atlas_viewports.comp", hooks_, gl::Compile::OnFirstUse),
      resetTiles_({"14_local_lights/reset_tiles.vert", "14_local_lights/reset_tiles.frag"}, hooks_,
                  gl::Compile::OnFirstUse) {}

void AtlasRasteriser::listDirtyTiles(const Frame& frame, std::uint32_t layer, LocalLights& lights) {
  const auto timer = frame.time("light clear");
  lights.viewports.reset(frame, 0);
  listViewports_.use()
      .with(frame, lights)
      .set("layer", layer)
      .dispatchOver(frame.world.lights().slots().size());
  // The viewport lists -> culling and drawing, and their counts -> the indirect commands.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void AtlasRasteriser::draw(const Frame& frame, const LocalLights& lights,
                           const LightDrawLists& lists, const DepthAtlas& atlas,
                           std::uint32_t layer, bool fromStatic) {
  const auto timer = frame.time("light raster");
  if (!programs_)
    programs_.emplace("14_local_lights/draw_atlas.vert", "14_local_lights/draw_atlas.frag", hooks_,
                      false);
  const glm::ivec2 size = atlas.dynamicLayer().size();
  const bool intoStatic = layer == gpu::kStaticLayer;
  glNamedFramebufferTexture(framebuffer_.id(), GL_DEPTH_ATTACHMENT,
                            (intoStatic ? atlas.staticLayer() : atlas.dynamicLayer()).id(), 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size.x, size.y);
  resetCasterState();
  glEnable(GL_DEPTH_TEST);

  // A texture must not be sampled while it is attached to the framebuffer, so `staticAtlas` is
  // always the other layer.
  glDepthFunc(GL_ALWAYS);
  resetTiles_.use()
      .with(lights)
      .bind("staticAtlas", intoStatic ? atlas.dynamicLayer() : atlas.staticLayer())
      .set("fromStatic", fromStatic)
      .set("framebufferTexels", size)
      .check();
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, lights.viewports.counts().id());
  glDrawArraysIndirect(GL_TRIANGLE_STRIP,
                       reinterpret_cast<const void*>(offsetof(gpu::ViewportCounts, quads)));

  glDepthFunc(GL_GREATER);
  drawViewports(frame, lights, lists, atlas, *programs_, size);
}

}  // namespace vsm
