// The light of spot and point lights, shadowed by whichever technique supplies them.
#pragma once

#include <functional>

#include "common/render/gbuffer.hpp"

namespace vsm {

/// A technique's visibility for each light; see shaders/common/visit_lights.glsl.
struct LightSupply {
  gl::Hooks hooks;  ///< Empty if it has none.
  std::function<void(gl::Pass&)> bind;
};

class LocalLighting {
 public:
  /// Starts a frame with no light at all.
  void clear() { lit_ = false; }
  /// Lights the columns from `columns.x` up to `columns.y`.
  void add(const Frame& frame, const GBuffer& gbuffer, const LightSupply& supply,
           glm::ivec2 columns);

  /// Writes the visibility of the light in `slot`. It is 0 wherever that light does not reach.
  void extract(const Frame& frame, const GBuffer& gbuffer, const LightSupply& supply, int slot,
               const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const {
    pass.bind("lamplight", radiance_).set("hasLocalLighting", lit_);
  }

 private:
  gl::Pass start(const std::string& file, const LightSupply& supply);

  gl::Texture radiance_;
  bool lit_ = false;
  std::map<std::pair<std::string, gl::Hooks>, gl::Program> programs_;
};

}  // namespace vsm
