#include "15_compute_raster/tiled_projector.hpp"

#include "shaders/15_compute_raster/work.h"

namespace vsm {

void ScreenTileList::begin(glm::ivec2 frameSize) {
  head_ = 1 - head_;
  const glm::ivec2 tileCount = (frameSize + 7) / 8;
  if (!buffer_.reserve(2 * sizeof(gpu::ListHead) +
                       sizeof(std::uint32_t) * tileCount.x * tileCount.y))
    return;

  constexpr gpu::ListHead kEmpty{.groups = {0, 1, 1}};
  buffer_.write(&kEmpty, sizeof kEmpty, head_ * sizeof kEmpty);
}

void ScreenTileList::dispatchPerTile(gl::Pass& pass) const {
  pass.with(*this).dispatchIndirect(buffer_, head_ * sizeof(gpu::ListHead));
}

TiledProjector::TiledProjector(const gl::Hooks& hooks)
    : classifyTiles_("15_compute_raster/classify_tiles.comp", hooks),
      traceTiles_("15_compute_raster/trace_tiles.comp", hooks),
      denoiseTiles_("15_compute_raster/denoise_tiles.comp", hooks) {}

void TiledProjector::projectClipmap(const ClipmapState& clipmap,
                                    const ClassificationSettings& settings,
                                    const PageSystem& system, ScreenTileList& tiles) {
  const Frame& frame = clipmap.frame;
  const auto stageTimer = frame.time("project");
  tiles.begin(frame.size);
  {
    const auto timer = frame.time("sort");
    classifyTiles_.use()
        .with(frame, clipmap, system, tiles)
        .bind("visibility", clipmap.visibility())
        .set("classificationRayCount", settings.rayCount)
        .dispatchOver((frame.size + 1) / 2);
    // The list -> tracing and its dispatch, and the hard shadows -> what is written over them.
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                    GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
  }
  {
    const auto timer = frame.time("trace");
    tiles.dispatchPerTile(traceTiles_.use()
                              .with(frame, clipmap, system)
                              .set("tracedCounter", frame.profiler.counter("tiles_traced")));
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // raw samples -> the denoiser
  }
  const auto timer = frame.time("smooth");
  tiles.dispatchPerTile(
      denoiseTiles_.use().with(frame, clipmap.smrt).bind("visibility", clipmap.visibility()));
  // Visibility -> lighting, and the reads of the tile list -> its reuse for the next clipmap.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
}

}  // namespace vsm
