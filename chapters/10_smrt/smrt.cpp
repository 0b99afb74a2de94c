#include "10_smrt/smrt.hpp"

#include <algorithm>

namespace vsm {

namespace {

/// Returns an upper bound on the length, within `scene`, of any ray toward the sun's disc.
double computeSceneRayLength(const Bounds& scene, const Sun& sun) {
  const glm::dvec3 minDirection = glm::max(glm::abs(sun.direction) - double{sun.tanRadius()}, 1e-9);
  const glm::dvec3 crossingLengths = 2.0 * scene.halfSize() / minDirection;
  return std::min({crossingLengths.x, crossingLengths.y, crossingLengths.z,
                   2 * scene.radiusAlong(sun.direction)});
}

}  // namespace

void SmrtState::update(const Frame& frame, const SmrtSettings& settings, const BiasSettings& bias) {
  settings_ = settings;
  bias_ = bias;
  sceneRayLengthMetres_ =
      static_cast<float>(computeSceneRayLength(frame.world.bounds(), frame.sun));
  maxRayOffsetMetres_ = settings.rays > 0 ? sceneRayLengthMetres_ * frame.sun.tanRadius() : 0;
  if (rawSamples_.size() != frame.size)
    rawSamples_ = gl::Texture("raw sun samples", {.format = GL_RG32UI, .size = frame.size});
}

void SmrtState::bindTo(gl::Pass& pass) const {
  pass.with(bias_)
      .bind("rawSamples", rawSamples_)
      .set("denoiseRadius", settings_.denoiseRadius)
      .set("rayCount", settings_.rays)
      .set("stepsPerRay", settings_.steps)
      .set("screenRayFraction", settings_.screenRay)
      .set("sceneRayLengthMetres", sceneRayLengthMetres_)
      .set("maxRayOffsetMetres", maxRayOffsetMetres_);
}

}  // namespace vsm
