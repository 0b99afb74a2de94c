#include "01_shadow_map/shadow_map.hpp"

#include <array>
#include <glm/gtc/matrix_transform.hpp>

#include "shaders/01_shadow_map/light_view.h"

namespace vsm {

namespace {

gl::TextureOptions getTextureOptions(const ShadowMapSettings& settings, std::size_t layers) {
  constexpr std::array<GLenum, 3> kFormats{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24,
                                           GL_DEPTH_COMPONENT32F};
  return {.format = kFormats.at(static_cast<std::size_t>(settings.format)),
          .size = glm::ivec2(settings.size),
          .wrap = GL_CLAMP_TO_BORDER,
          .layers = static_cast<int>(layers)};
}

}  // namespace

bool ShadowMap::holds(const ShadowMapSettings& settings, std::size_t layers) const {
  return texture_.options() == getTextureOptions(settings, layers) &&
         reversed_ == settings.reversed;
}

void ShadowMap::setViews(const Frame& frame, const ShadowMapSettings& settings,
                         std::vector<LightView> views) {
  views_ = std::move(views);
  if (!holds(settings, views_.size())) {
    reversed_ = settings.reversed;
    createTexture(getTextureOptions(settings, views_.size()));
  }

  std::array<gpu::LightView, gpu::kMaxLayers> records{};
  for (std::size_t layer = 0; const LightView& view : views_) {
    const glm::dmat4 clipFromWorld =
        glm::translate(view.clipFromWorld(reversed_), frame.camera.eye);
    records.at(layer++) = {.clipFromWorld = clipFromWorld,
                           .worldFromClip = glm::inverse(clipFromWorld),
                           .texelMetres = static_cast<float>(2 * view.halfWidth / settings.size),
                           .nearMetres = static_cast<float>(view.nearMetres),
                           .farMetres = static_cast<float>(view.farMetres),
                           .perspective = view.perspective};
  }
  viewBuffer_.assign(records);
}

void ShadowMap::createTexture(const gl::TextureOptions& options) {
  texture_ = gl::Texture("shadow map", options);
  const glm::vec4 border(getFarPlaneDepth());
  glTextureParameterfv(texture_.id(), GL_TEXTURE_BORDER_COLOR, &border.x);

  // Hardware PCF: through this texture view, the texture unit compares four texels with a reference
  // depth and filters the results bilinearly.
  comparisonView_ = texture_.createView("shadow map comparison view");
  const GLuint view = comparisonView_.id();
  glTextureParameteri(view, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTextureParameteri(view, GL_TEXTURE_COMPARE_FUNC, reversed_ ? GL_GEQUAL : GL_LEQUAL);
  glTextureParameteri(view, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTextureParameteri(view, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTextureParameteri(view, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
  glTextureParameteri(view, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
  glTextureParameterfv(view, GL_TEXTURE_BORDER_COLOR, &border.x);
}

void ShadowMap::clear(int layer) {
  const float depth = getFarPlaneDepth();
  beginDrawing(layer);
  glClearNamedFramebufferfv(framebuffer_.id(), GL_DEPTH, 0, &depth);
}

void ShadowMap::beginDrawing(std::optional<int> layer) {
  if (layer) {
    glNamedFramebufferTextureLayer(framebuffer_.id(), GL_DEPTH_ATTACHMENT, texture_.id(), 0,
                                   *layer);
  } else {
    glNamedFramebufferTexture(framebuffer_.id(), GL_DEPTH_ATTACHMENT, texture_.id(), 0);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size(), size());
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(reversed_ ? GL_GREATER : GL_LESS);
}

void ShadowMap::bindTo(gl::Pass& pass) const {
  pass.bind("shadowMap", texture_)
      .bindSampler("comparingMap", comparisonView_.id())
      .bind("LightViews", viewBuffer_)
      .set("nearerSign", reversed_ ? 1.0f : -1.0f);
}

}  // namespace vsm
