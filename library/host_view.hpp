// Converts a host's camera, depth and normals from any convention to the one that the stages use.
#pragma once

#include "common/gl/program.hpp"
#include "common/world/frame.hpp"
#include "vsm/vsm.hpp"

namespace vsm {

class HostView {
 public:
  HostView();

  /// Validates `view` and derives its camera. It runs no GPU pass.
  FrameDesc interpret(const View& view, ClipControl clip);
  /// Fills the depth and normal textures that interpret() returned in its FrameDesc.
  void convert(const View& view, const Frame& frame);

 private:
  /// Its dot product with (x, y, stored depth - sky, 1), for x and y from -1 to 1, is the stages'
  /// depth.
  glm::vec4 depthFromStored_{0};
  float storedSky_ = 0;
  float storedStep_ = 0;
  gl::Texture depth_, normals_;
  gl::Object nearestSampler_;
  gl::Program convertDepth_{"library/convert_depth.comp"};
  gl::Program convertNormals_{"library/convert_normals.comp"};
};

}  // namespace vsm
