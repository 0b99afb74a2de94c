#include "09_multi_draw/multi_draw_rasteriser.hpp"

#include "common/world/draw.hpp"

namespace vsm {

void MultiDrawRasteriser::draw(const Frame& frame, const Maps& maps, const RasterSettings& settings,
                               const DrawLists& lists, const PageCache& cache,
                               const PhysicalPages& pages, const LayeredPool& pool,
                               const gl::ShaderInputs& hookInputs) {
  const auto timer = frame.time("raster");
  const bool bindless = settings.bindless && AlphaSource::canBeBindless(frame.world);
  if (!programs_ || programs_->bindless() != bindless)
    programs_.emplace("09_multi_draw/draw_pages.vert", "09_multi_draw/draw_pages.frag", hooks_,
                      bindless);

  resetCasterState();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, gpu::kMaxMapTexels, gpu::kMaxMapTexels);
  for (GLenum side = 0; side < 4; ++side) glEnable(GL_CLIP_DISTANCE0 + side);

  for (const std::uint32_t list : kCommandLists) {
    gl::Pass pass = programs_->use(frame.world, list);
    drawCommandList(pass.with(frame, maps, lists, cache, pages, pool, hookInputs),
                    lists.getCommandLists(), list);
  }

  for (GLenum side = 0; side < 4; ++side) glDisable(GL_CLIP_DISTANCE0 + side);
  // The fragments' atomics -> the merge, which reads one layer as a texture and one as an image.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

}  // namespace vsm
