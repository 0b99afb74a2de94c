// Draws the casters into the cascades, one cascade at a time or all at once.
#pragma once

#include "01_shadow_map/depth_pass.hpp"

namespace vsm {

class CascadeDrawer {
 public:
  /// Layered rendering (`layered`) needs fewer draw calls but more triangles, because every caster
  /// is drawn into every cascade.
  void draw(const Frame& frame, ShadowMap& map, const std::vector<int>& layers,
            const DepthBias& bias, bool layered);

 private:
  void drawLayered(const Frame& frame, ShadowMap& map, const std::vector<int>& layers,
                   const DepthBias& bias);

  DepthPass single_;
  std::optional<DepthPass> layered_;  ///< It needs an extension, so it is created on first use.
};

}  // namespace vsm
