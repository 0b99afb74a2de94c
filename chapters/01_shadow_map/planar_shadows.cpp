#include "01_shadow_map/planar_shadows.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace vsm {

void PlanarShadows::render(const Frame& frame, const PlanarSettings& settings,
                           const gl::Texture& visibility) {
  unshadowed_.project(frame, visibility);

  // The sun is a point at infinity, with w = 0, so one formula serves both kinds of light.
  const glm::dvec3& eye = frame.camera.eye;
  const glm::dvec4 light =
      frame.spot ? glm::dvec4(frame.spot->position - eye, 1) : glm::dvec4(frame.sun.direction, 0);
  const glm::dvec4 plane(0, 1, 0, eye.y - settings.height);
  const double lightHeight = glm::dot(plane, light);
  if (lightHeight <= 1e-6) return;  // a light on or below the plane casts no shadow onto it

  // The planar projection matrix moves a point along its line to the light, onto the plane.
  const glm::dmat4 planeFromWorld = glm::dmat4(1) - glm::outerProduct(light, plane) / lightHeight;
  const glm::dmat4 clipFromWorld(frame.camera.clipFromWorld(frame.size, frame.jitterPixels));
  const auto bindInputs = [&](gl::Pass& pass) {
    pass.set("planeFromWorld", glm::mat4(planeFromWorld))
        .set("planeHeight", static_cast<float>(-plane.w))
        .set("opacity", settings.opacity);
  };

  const auto timer = frame.time("planar");
  beginDrawing(visibility, settings.stencil);
  casterPass_.draw(frame, findCasters(frame.world, ~0U),
                   Frustum(glm::translate(clipFromWorld * planeFromWorld, -eye)), {bindInputs});
  for (const GLenum state : {GL_STENCIL_TEST, GL_BLEND, GL_CLIP_DISTANCE0}) glDisable(state);
}

void PlanarShadows::beginDrawing(const gl::Texture& visibility, bool useStencil) {
  if (stencil_.size() != visibility.size()) {
    stencil_ =
        gl::Texture("planar stencil", {.format = GL_DEPTH24_STENCIL8, .size = visibility.size()});
  }
  glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);  // unshadowed visibility -> blending into it
  glNamedFramebufferTexture(framebuffer_.id(), GL_COLOR_ATTACHMENT0, visibility.id(), 0);
  glNamedFramebufferTexture(framebuffer_.id(), GL_DEPTH_STENCIL_ATTACHMENT, stencil_.id(), 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, visibility.size().x, visibility.size().y);
  resetCasterState();
  glEnable(GL_CLIP_DISTANCE0);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);

  // The first fragment at a pixel increments its stencil value, so later ones fail the stencil
  // test.
  glClear(GL_STENCIL_BUFFER_BIT);
  if (useStencil) glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_EQUAL, 0, 0xff);
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
}

}  // namespace vsm
