// A map in the corner of the picture: the same world and technique, seen straight down through an
// orthographic camera.
#pragma once

#include "common/app/viewer/side.hpp"

namespace vsm {

class SecondView {
 public:
  SecondView(const World& world, gl::Profiler& profiler) : frame_(world, profiler) {}

  /// Call it when the main view is finished.
  void draw(Side& side, const Scene& scene, const Wind& wind, const ShadingSettings& settings,
            const gl::Texture& picture);

 private:
  Frame frame_;
  GBuffer gbuffer_;
  Shading shading_;
  LocalLighting noLocalLighting_;
  gl::Texture visibility_, inset_;
};

}  // namespace vsm
