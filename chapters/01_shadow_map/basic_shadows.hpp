// Chapter 01's technique: one shadow map, drawn and then compared.
#pragma once

#include "01_shadow_map/depth_pass.hpp"
#include "01_shadow_map/planar_shadows.hpp"

namespace vsm {

class BasicShadows {
 public:
  enum class Method { Map, Planar };

  struct Settings {
    Method method = Method::Map;
    ShadowMapSettings map;
    MapExtent extent;
    DepthBias bias;
    PlanarSettings planar;

    void declare(SettingList& list) {
      list.add(method, {"shadow.method", "A shadow map, or casters projected onto the ground."},
               {"map", "planar"});
      list.include(map, extent, bias, planar);
    }
  };

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const { pass.with(map_, bias_); }

 private:
  ShadowMap map_;
  DepthBias bias_;
  DepthPass depthPass_;
  Projection projection_ = Projection::classic("01_shadow_map/shadow_hard.glsl");
  PlanarShadows planar_;
};

}  // namespace vsm
