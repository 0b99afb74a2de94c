#include "14_local_lights/viewport_rasteriser.hpp"

#include "common/world/draw.hpp"

namespace vsm {

void drawViewports(const Frame& frame, const LocalLights& lights, const LightDrawLists& lists,
                   const gl::Bindable& outputs, ListPrograms& programs,
                   glm::ivec2 framebufferSize) {
  glViewport(0, 0, framebufferSize.x, framebufferSize.y);
  for (GLenum side = 0; side < 4; ++side) glEnable(GL_CLIP_DISTANCE0 + side);
  for (const std::uint32_t list : kCommandLists) {
    gl::Pass pass = programs.use(frame.world, list);
    pass.with(frame, lights, lights.maps.casters(), lists, outputs)
        .set("framebufferTexels", framebufferSize);
    drawCommandList(pass, lists.getCommandLists(lights.viewports), list);
  }
  for (GLenum side = 0; side < 4; ++side) glDisable(GL_CLIP_DISTANCE0 + side);
}

void ViewportRasteriser::draw(const Frame& frame, const LocalLights& lights,
                              const LightDrawLists& lists, const PageSystem& system) {
  const auto timer = frame.time("light raster");
  resetCasterState();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  drawViewports(frame, lights, lists, system, programs_, glm::ivec2(gpu::kLightFramebufferTexels));
  // The casters' atomics -> the merge, which reads one layer as a texture and one as an image.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

}  // namespace vsm
