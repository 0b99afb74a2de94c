#include "common/render/shading.hpp"

namespace vsm {
namespace {

/// Brings a white wall in full sun to the top of the tone curve's straight part.
constexpr float kDaylightExposure = 6.2f;

}  // namespace

glm::vec2 jitterOfFrame(std::uint32_t number) {
  // A lattice with irrational steps, which starts at the pixel's centre and fills it evenly.
  return glm::fract(0.5f + static_cast<float>(number % 64) * glm::vec2(0.7548777f, 0.5698403f)) -
         0.5f;
}

Shading::Shading() {
  light_.try_emplace("", "common/lighting.comp", gl::Hooks{{"SKY_MODEL", "common/plain_sky.glsl"}});
}

void Shading::resize(glm::ivec2 size) {
  if (size == lit_.size()) return;
  const gl::TextureOptions half{.format = GL_RG16F, .size = (size + 1) / 2};
  const gl::TextureOptions full{.format = GL_RGBA16F, .size = size, .filter = GL_LINEAR};
  rawOcclusion_ = gl::Texture("raw occlusion", half);
  occlusion_ = gl::Texture("occlusion", half);
  lit_ = gl::Texture("lit", full);
  history_ = gl::Texture("history A", full);
  nextHistory_ = gl::Texture("history B", full);
  framesInHistory_ = 0;
}

void Shading::findOcclusion(const Frame& frame) {
  const auto timer = frame.time("occlusion");
  findOcclusion_.use()
      .with(frame)
      .bind("rawOcclusion", rawOcclusion_)
      .dispatchOver(occlusion_.size());
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // raw occlusion -> its blur
  blurOcclusion_.use()
      .bind("rawOcclusion", rawOcclusion_)
      .bind("occlusion", occlusion_)
      .dispatchOver(occlusion_.size());
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // occlusion -> lighting
}

gl::Pass Shading::startLighting(const SkySupply& sky) {
  gl::Pass pass =
      light_.try_emplace(sky.shader, "common/lighting.comp", gl::Hooks{{"SKY_MODEL", sky.shader}})
          .first->second.use();
  if (sky.shader.empty()) return pass.with(sky_);
  sky.bind(pass);
  return pass;
}

// The next history is about to be overwritten, so it can lend its place.
void Shading::defocus(const Frame& frame) {
  if (!defocus_) defocus_.emplace("common/defocus.comp");
  defocus_->use()
      .with(frame)
      .bind("lit", lit_)
      .bind("blurred", nextHistory_)
      .dispatchOver(frame.size);
  std::swap(lit_, nextHistory_);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT |
                  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);  // blurred colour -> anti-aliasing
}

void Shading::draw(const Frame& frame, const GBuffer& gbuffer, const Lighting& lighting,
                   const ShadingSettings& settings, bool useHistory, const gl::Texture& picture) {
  resize(frame.size);
  if (lighting.sky.shader.empty()) sky_.update(frame);
  findOcclusion(frame);
  {
    const auto timer = frame.time("lighting");
    startLighting(lighting.sky)
        .with(frame, gbuffer, lighting.lamplight)
        .bind("glassVisibility", lighting.glassVisibility)
        .bindSampler("visibility", lighting.sunVisibility ? lighting.sunVisibility->id() : 0)
        .set("sunIsLit", lighting.sunVisibility != nullptr)
        .set("daylight", lighting.daylight)
        .set("wind", lighting.wind.toUniform())
        .bind("occlusion", occlusion_)
        .bind("lit", lit_)
        .set("occlusionStrength", settings.occlusion)
        .set("exposure", kDaylightExposure * glm::exp2(settings.exposureStops))
        .dispatchOver(frame.size);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // lit colour -> anti-aliasing
    if (frame.camera.defocus > 0) defocus(frame);
  }

  // A plain average at first, and then one that forgets.
  const auto timer = frame.time("anti-aliasing");
  framesInHistory_ = useHistory ? std::min(framesInHistory_ + 1, frame.still ? 32 : 10) : 1;
  resolve_.use()
      .with(frame, gbuffer)
      .bind("lit", lit_)
      .bind("history", history_)
      .bind("nextHistory", nextHistory_)
      .bind("picture", picture)
      .set("currentWeight", 1.0f / static_cast<float>(framesInHistory_))
      .dispatchOver(frame.size);
  std::swap(history_, nextHistory_);
  // History -> the next frame, and the picture -> a debug view or the window.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                  GL_FRAMEBUFFER_BARRIER_BIT);
}

}  // namespace vsm
