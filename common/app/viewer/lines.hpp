// Lines for debug views; see shaders/common/lines.glsl.
#pragma once

#include <array>

#include "common/world/frame.hpp"
#include "shaders/common/lines.h"

namespace vsm {

/// Corner i lies at the far end of x if bit 0 of i is set, of y for bit 1, and of z for bit 2.
using BoxCorners = std::array<glm::dvec3, 8>;

class Lines {
 public:
  void clear() { lines_.clear(); }

  /// The twelve edges of a box or a frustum, cut to the picture.
  void addBox(const glm::dmat4& clipFromWorld, glm::ivec2 size, const BoxCorners& corners,
              glm::vec3 colour, float width);

  void upload() { buffer_.assign(lines_); }
  void bindTo(gl::Pass& pass) const {
    pass.bind("Lines", buffer_).set("lineCount", static_cast<int>(lines_.size()));
  }

 private:
  std::vector<gpu::Line> lines_;
  gl::Buffer buffer_{"debug lines"};
};

}  // namespace vsm
