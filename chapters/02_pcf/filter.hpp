// The filters that average comparisons. Their code is in shaders/02_pcf/pcf.glsl and pcss.glsl.
#pragma once

#include "common/core/setting.hpp"
#include "common/gl/pass.hpp"
#include "shaders/02_pcf/filter.h"

namespace vsm {

struct Filter {
  int kind = gpu::kFilterPcss;
  float radiusTexels = 2;
  bool depthFirst = false;
  int pcssTaps = 16;
  float pcssMaxRadiusTexels = 48;

  void declare(SettingList& list) {
    list.add(kind,
             {"filter.kind", "The filter kernel that averages depth comparisons.", 0, 1,
              gpu::kFilterHardware},
             {"none", "hardware", "poisson", "rotated", "jittered", "pcss"});
    list.add(radiusTexels,
             {"filter.radius", "Radius in texels of the kernels of fixed size.", 0, 32});
    list.add(depthFirst,
             {"filter.depth_first", "Average the depths before comparing, which is incorrect."});
    list.add(
        pcssTaps,
        {"pcss.taps", "Taps for the blocker search, and as many for the filter.", 2, 64, {}, 32});
    list.add(pcssMaxRadiusTexels,
             {"pcss.max_radius", "Maximum search radius and filter radius, in texels.", 1, 256});
  }

  void bindTo(gl::Pass& pass) const {
    pass.set("filterKind", kind)
        .set("filterRadiusTexels", radiusTexels)
        .set("filterDepthFirst", depthFirst)
        .set("pcssTaps", pcssTaps)
        .set("pcssMaxRadiusTexels", pcssMaxRadiusTexels);
  }
};

}  // namespace vsm
