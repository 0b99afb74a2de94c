#include "16_complete_vsm/virtual_shadow_maps.hpp"

#include "common/core/require.hpp"

namespace vsm {

VirtualShadowMaps::VirtualShadowMaps(const World& world, gl::Profiler* profiler,
                                     const CustomCasters* customCasters)
    : ownProfiler_(profiler ? nullptr : std::make_unique<gl::Profiler>()),
      frame_(world, profiler ? *profiler : *ownProfiler_),
      shadows_(customCasters) {
  settings_.declare(declared_);
  if (ownProfiler_) ownProfiler_->timedDepth = 0;
}

const gl::Texture& VirtualShadowMaps::render(const FrameInput& input) {
  validate(input);
  if (visibility_.size() != input.size) {
    visibility_ = gl::Texture("visibility", {.format = GL_R8, .size = input.size});
  }
  render(input, visibility_);
  return visibility_;
}

void VirtualShadowMaps::render(const FrameInput& input, const gl::Texture& visibility) {
  validate(input);
  frame_.begin(input.toFrameDesc());
  shadows_.render(frame_, input.toEnvironment(), settings_, visibility);
  if (ownProfiler_) {
    ownProfiler_->endFrame();
    ownProfiler_->takeReports();  // discards them, since the host supplied no profiler
  }
}

void VirtualShadowMaps::validate(const FrameInput& input) const {
  const Camera& camera = input.camera;
  const double targetDistance = glm::distance(camera.eye, camera.target);
  require(targetDistance > 0 && std::isfinite(targetDistance),
          "the camera needs an eye and a target that differ");
  require(camera.fovDegrees > 0 && camera.fovDegrees < 180 && camera.nearMetres > 0,
          "the camera needs a field of view between 0 and 180 degrees and a positive near plane");
  require(glm::abs(glm::length(input.sun.direction) - 1) < 1e-6,
          "the sun's direction must be of unit length");
  require(input.sun.angleDegrees >= 0 && input.sun.angleDegrees < 180,
          "the sun's angle must be from 0 up to 180 degrees");
  require(!input.spot, "a spot light belongs in World::lights()");
  require(input.size.x > 0 && input.size.y > 0, "the frame's size must be at least 1 x 1");
  require(input.depth != 0 && input.normals != 0, "the frame needs a depth and a normal texture");
  require(!frame_.world.hasUncommittedEdits(), "the world was edited; call commit() first");
  for (const Setting& setting : declared_.all()) {
    if (!setting.accepts(setting.value())) {
      throw std::invalid_argument(setting.name + " must be " + setting.accepted());
    }
  }
}

}  // namespace vsm
