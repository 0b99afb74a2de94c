#include "common/world/frame.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace vsm {

void Frame::begin(const FrameDesc& desc, const Camera& measuredFrom) {
  static_cast<FrameDesc&>(*this) = desc;
  const CellPosition eye(measuredFrom.eye);
  const glm::vec3 shift = camera.eye - measuredFrom.eye;
  const glm::mat4 rayFromPixel(glm::mat3(camera.rayFromPixel(size, jitterPixels)));
  gpu::FrameUniforms uniforms{
      .clipFromWorld = glm::translate(camera.clipFromWorld(size, jitterPixels), -shift),
      .rayFromPixel = glm::translate(glm::mat4(1), shift) * rayFromPixel,
      .viewAxis = glm::vec4(-measuredFrom.worldFromView()[2], 0),
      .eyeCell = eye.cell,
      .number = number,
      .eyeOffset = eye.offset,
      .nearMetres = camera.isOrthographic() ? static_cast<float>(camera.orthoRangeMetres())
                                            : camera.nearMetres,
      .sunDirection = sun.direction,
      .sunTanRadius = sun.tanRadius(),
      .size = size,
      .pixelMetresPerDepth =
          measuredFrom.pixelMetresAt(1, size) - measuredFrom.pixelMetresAt(0, size),
      .orthoPixelMetres = measuredFrom.pixelMetresAt(0, size)};
  if (spot) {
    uniforms.spotPosition = spot->position - measuredFrom.eye;
    uniforms.spotWidthMetres = spot->widthMetres;
    uniforms.spotAxis = spot->position - spot->target;
    uniforms.spotCosHalfCone = static_cast<float>(spot->cosHalfCone());
  }
  uniforms_.write(&uniforms, sizeof uniforms);
}

void Frame::bindTo(gl::Pass& pass) const {
  pass.with(world.buffers(), world.lights(), profiler)
      .bind("Frame", uniforms_)
      .bindSampler("cameraDepth", depth)
      .bindSampler("cameraNormals", normals)

      .set("lens", glm::vec2(glm::distance(camera.eye, camera.target),
                             camera.defocus * static_cast<float>(size.y)));
}

}  // namespace vsm
