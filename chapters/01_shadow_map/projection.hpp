// The second pass of any shadow technique: computes screen-space visibility from the shadow map.
#pragma once

#include "common/gl/program.hpp"
#include "common/world/frame.hpp"

namespace vsm {

class Projection {
 public:
  /// `shader` is a compute shader with one work group for each 8 x 8 pixels.
  Projection(const std::string& shader, gl::Hooks hooks) : program_(shader, std::move(hooks)) {}

  /// Creates the projection of a classic shadow map. `lookup` is the file that supplies
  /// SHADOW_LOOKUP.
  static Projection classic(const std::string& lookup) {
    return {"01_shadow_map/project.comp", {{"SHADOW_LOOKUP", lookup}}};
  }

  /// `inputs` are the objects that bind what the shader reads.
  template <class... Inputs>
  void project(const Frame& frame, const gl::Texture& visibility, const Inputs&... inputs) {
    const auto timer = frame.time("project");
    program_.use()
        .with(frame, inputs...)
        .bind("visibility", visibility)
        .dispatchGroups((frame.size + 7) / 8);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // visibility -> lighting
    glUseProgram(0);  // else NVIDIA warns of its shadow sampler at a clear after the map is deleted
  }

 private:
  gl::Program program_;
};

}  // namespace vsm
