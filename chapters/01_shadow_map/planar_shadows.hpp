// Planar projected shadows, which need no map: each caster is projected onto the ground plane and
// drawn there in grey. They are exact at any resolution, but only that plane receives them.
#pragma once

#include "01_shadow_map/caster_pass.hpp"
#include "01_shadow_map/projection.hpp"
#include "common/core/setting.hpp"

namespace vsm {

struct PlanarSettings {
  float height = 0;
  float opacity = 1;
  bool stencil = true;

  void declare(SettingList& list) {
    list.add(height,
             {"planar.height", "Height of the plane that receives planar shadows.", -100, 100});
    list.add(opacity,
             {"planar.opacity", "Fraction of the light that a planar shadow blocks.", 0, 1});
    list.add(stencil,
             {"planar.stencil", "Darken each pixel once, however many triangles cover it."});
  }
};

class PlanarShadows {
 public:
  void render(const Frame& frame, const PlanarSettings& settings, const gl::Texture& visibility);

 private:
  void beginDrawing(const gl::Texture& visibility, bool useStencil);

  gl::Texture stencil_;
  gl::Object framebuffer_ = gl::createFramebuffer("planar shadows");
  Projection unshadowed_ = Projection::classic("01_shadow_map/shadow_none.glsl");
  CasterPass casterPass_{"01_shadow_map/planar.vert", "01_shadow_map/planar.frag"};
};

}  // namespace vsm
