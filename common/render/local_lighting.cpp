#include "common/render/local_lighting.hpp"

namespace vsm {
namespace {

void clearToBlack(const gl::Texture& texture) {
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // a shader's writes -> this clear
  glClearTexImage(texture.id(), 0, GL_RED, GL_FLOAT, nullptr);
}

}  // namespace

gl::Pass LocalLighting::start(const std::string& file, const LightSupply& supply) {
  gl::Pass pass =
      programs_.try_emplace({file, supply.hooks}, file, supply.hooks).first->second.use();
  supply.bind(pass);
  return pass;
}

void LocalLighting::add(const Frame& frame, const GBuffer& gbuffer, const LightSupply& supply,
                        glm::ivec2 columns) {
  if (supply.hooks.empty() || frame.world.lights().slots().empty()) return;
  const auto timer = frame.time("lamplight");
  if (radiance_.size() != frame.size)
    radiance_ = gl::Texture("lamplight", {.format = GL_RGBA16F, .size = frame.size});
  if (!std::exchange(lit_, true) && columns.y - columns.x < frame.size.x) clearToBlack(radiance_);

  start("common/lamplight.comp", supply)
      .with(frame, gbuffer, *this)
      .set("columns", columns)
      .dispatchOver({columns.y - columns.x, frame.size.y});
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // radiance -> lighting
}

void LocalLighting::extract(const Frame& frame, const GBuffer& gbuffer, const LightSupply& supply,
                            int slot, const gl::Texture& visibility) {
  if (supply.hooks.empty()) return clearToBlack(visibility);
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);  // the sun's visibility -> this overwrite
  start("common/light_visibility.comp", supply)
      .with(frame, gbuffer)
      .set("shownLight", slot)
      .bind("shownVisibility", visibility)
      .dispatchOver(frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // visibility -> lighting
}

}  // namespace vsm
