#include "library/host_view.hpp"

#include <fmt/format.h>

#include "common/core/require.hpp"
#include "library/host_casters.hpp"

namespace vsm {
namespace {

/// The quantisation step of the depths in `texture`, near depth 1.
float getDepthStep(GLuint texture) {
  GLint bits = 0;
  glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_DEPTH_SIZE, &bits);
  return bits == 16 ? 0x1p-16f : 0x1p-23f;  // two steps of 24 bits: the rasteriser rounds too
}

bool isFixedPoint(GLuint texture) {
  GLint type = 0;
  glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_DEPTH_TYPE, &type);
  return type == GL_UNSIGNED_NORMALIZED;
}

/// Throws if an element of `matrix`, which is the member `name` of View, is infinite or NaN.
void requireFiniteMatrix(const glm::dmat4& matrix, const char* name) {
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 4; ++row) {
      const double element = matrix[column][row];
      if (std::isfinite(element)) continue;
      throw std::invalid_argument(fmt::format("View::{} is not finite: element [{}][{}] is {}",
                                              name, column, row, element));
    }
  }
}

}  // namespace

// A sampler object overrides the host's texture parameters, which may enable depth comparison or
// filter with missing mip levels.
HostView::HostView() {
  GLuint id = 0;
  glCreateSamplers(1, &id);
  glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  nearestSampler_ = gl::Object(GL_SAMPLER, id, "nearest sampler");
}

FrameDesc HostView::interpret(const View& view, ClipControl clip) {
  const glm::ivec2 size = sizeOfTexture(view.depthTexture, "depthTexture");
  const glm::ivec2 normalSize =
      view.normalTexture == 0 ? size : sizeOfTexture(view.normalTexture, "normalTexture");
  if (normalSize != size) {
    throw std::invalid_argument(
        fmt::format("View::normalTexture is {} x {}, but must be as large as depthTexture, {} x {}",
                    normalSize.x, normalSize.y, size.x, size.y));
  }
  requireFiniteMatrix(view.viewFromWorld, "viewFromWorld");
  requireFiniteMatrix(view.clipFromView, "clipFromView");
  requireFiniteMatrix(glm::dmat4(view.normalFromTexel), "normalFromTexel");
  require(glm::determinant(view.viewFromWorld) != 0,
          "View::viewFromWorld is singular: its determinant is 0");

  // In camera-relative space, a perspective projection translates only z. Its w is the view depth.
  glm::dmat4 rows = glm::transpose(view.clipFromView * glm::dmat4(glm::dmat3(view.viewFromWorld)));
  rows /= glm::length(glm::dvec3(rows[3]));
  if (clip.upperLeft) rows[1] *= -1;
  const glm::dmat3 clipFromRay = glm::transpose(glm::dmat3(rows[0], rows[1], rows[3]));
  require(rows[0].w == 0 && rows[1].w == 0 && rows[3].w == 0 && rows[2].w != 0 &&
              std::isnormal(glm::determinant(clipFromRay)),
          "View::clipFromView must be a perspective projection");
  const glm::dvec3 eye(glm::inverse(view.viewFromWorld)[3]);
  const double sunLength = glm::length(view.sun.direction);
  if (!std::isnormal(sunLength)) {
    throw std::invalid_argument(fmt::format(
        "View::sun.direction has length {}, but the sun's direction must be finite and non-zero",
        sunLength));
  }
  const bool isAngleValid = view.sun.angleDegrees >= 0 && view.sun.angleDegrees < 180;
  if (!isAngleValid) {
    throw std::invalid_argument(fmt::format("View::sun.angleDegrees is {}, but must be in [0, 180)",
                                            view.sun.angleDegrees));
  }
  const bool isEyeInRange = glm::length(eye) < 2e7;
  if (!isEyeInRange) {
    throw std::invalid_argument(fmt::format(
        "View::viewFromWorld puts the eye {} m from the origin, but the limit is 20,000 km",
        glm::length(eye)));
  }
  const Camera camera{
      .eye = eye, .target = eye + glm::dvec3(rows[3]), .rayFromClip = glm::inverse(clipFromRay)};

  // The stored depth is dot(z.xyz, ray) + z.w / view depth. Solve it for 1 / view depth, relative
  // to the sky's stored value: a float product would lose the remaining precision near 1.
  const glm::dvec4 z = clip.zeroToOne ? rows[2] : (rows[2] + rows[3]) / 2.0;
  const bool reversed = z.w > 0;
  const glm::dvec3 atInfinity = glm::dvec3(z) * *camera.rayFromClip;
  storedSky_ = reversed ? 0 : 1;
  depthFromStored_ = glm::dvec4(-atInfinity.x, -atInfinity.y, 1, storedSky_ - atInfinity.z) *
                     (camera.nearMetres / z.w);
  const bool exact = reversed && clip.zeroToOne && !isFixedPoint(view.depthTexture);
  storedStep_ = exact ? 0 : getDepthStep(view.depthTexture);

  if (depth_.size() != size) {
    depth_ = gl::Texture("camera depth", {.format = GL_R32F, .size = size});
    normals_ = gl::Texture("camera normals", {.format = GL_RG16, .size = size});
  }
  return {.camera = camera,
          .sun = {view.sun.direction / sunLength, view.sun.angleDegrees},
          .size = size,
          .depth = depth_.id(),
          .normals = normals_.id(),
          .still = view.still};
}

void HostView::convert(const View& view, const Frame& frame) {
  const auto timer = frame.time("convert");
  for (const GLuint unit : {0, 1}) glBindSampler(unit, nearestSampler_.id());
  convertDepth_.use()
      .with(frame)
      .bindSampler("hostDepth", view.depthTexture)
      .bind("convertedDepth", depth_)
      .set("depthFromClip", glm::vec3(depthFromStored_.x, depthFromStored_.y, depthFromStored_.w))
      .set("depthPerStored", depthFromStored_.z)
      .set("storedSky", storedSky_)
      .set("storedStep", storedStep_)
      .dispatchOver(frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // depth -> the normals
  convertNormals_.use()
      .with(frame)
      .bindSampler("hostNormals", view.normalTexture != 0 ? view.normalTexture : depth_.id())
      .bind("convertedNormals", normals_)
      .set("hostHasNormals", view.normalTexture != 0)
      .set("normalFromTexel", view.normalFromTexel)
      .dispatchOver(frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // normals -> marking and projection
  glBindSamplers(0, 2, nullptr);
}

}  // namespace vsm
