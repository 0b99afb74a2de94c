// Chapter 03's technique: several maps, each for one depth range of the camera's frustum.
#pragma once

#include "01_shadow_map/projection.hpp"
#include "02_pcf/filter.hpp"
#include "03_csm/cascade_drawer.hpp"
#include "03_csm/cascades.hpp"

namespace vsm {

class CascadedShadows {
 public:
  struct Settings {
    CascadeSettings cascades;
    bool layered = false;
    Filter filter;
    ShadowMapSettings map;
    DepthBias bias;

    void declare(SettingList& list) {
      list.include(cascades);
      list.add(layered, {"csm.layered", "Draw all cascades at once, without culling for each."});
      list.include(filter, map, bias);
    }
    void bindTo(gl::Pass& pass) const { pass.with(bias, filter); }
  };

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  const Cascades& cascades() const { return cascades_; }
  const ShadowMap& map() const { return map_; }
  void bindTo(gl::Pass& pass) const { pass.with(map_, cascades_); }

 private:
  ShadowMap map_;
  Cascades cascades_;
  CascadeDrawer drawer_;
  Projection projection_ = Projection::classic("03_csm/shadow_cascaded.glsl");
};

}  // namespace vsm
