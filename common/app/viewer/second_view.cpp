#include "common/app/viewer/second_view.hpp"

namespace vsm {

void SecondView::draw(Side& side, const Scene& scene, const Wind& wind,
                      const ShadingSettings& settings, const gl::Texture& picture) {
  const auto timer = frame_.time("second view");
  const glm::ivec2 size(std::max(std::min(picture.size().x, picture.size().y) / 3, 1));
  gbuffer_.resize(size);
  fitVisibility(visibility_, size);
  if (inset_.size() != size) inset_ = gl::Texture("second view", {.size = size});

  const Camera& first = side.frame.camera;
  const auto metres = static_cast<float>(4 * glm::distance(first.eye, first.target));
  frame_.begin({.camera = {.eye = first.eye + glm::dvec3(0, metres, 0),
                           .target = first.eye,
                           .orthoMetres = metres},
                .sun = side.frame.sun,
                .size = size,
                .depth = gbuffer_.depth().id(),
                .normals = gbuffer_.normals().id(),
                .number = side.frame.number});
  gbuffer_.draw(frame_, scene, wind);
  side.render(frame_, {.wind = wind, .isSecondView = true, .isRepeatable = true}, visibility_);

  // It has only the plain sky, so at night it needs a longer exposure.
  ShadingSettings brighter = settings;
  brighter.exposureStops +=
      static_cast<float>(6 - 6 * glm::smoothstep(-0.12, 0.05, frame_.sun.direction.y));
  shading_.draw(frame_, gbuffer_,
                {&visibility_, scene.daylight, noLocalLighting_, visibility_, wind}, brighter,
                false, inset_);

  const glm::ivec2 corner = picture.size() - size;
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // both pictures -> this copy
  glCopyImageSubData(inset_.id(), GL_TEXTURE_2D, 0, 0, 0, 0, picture.id(), GL_TEXTURE_2D, 0,
                     corner.x, corner.y, 0, size.x, size.y, 1);
}

}  // namespace vsm
