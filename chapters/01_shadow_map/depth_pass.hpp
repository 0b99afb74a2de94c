// The first pass of shadow mapping: depth from the light.
#pragma once

#include "01_shadow_map/caster_pass.hpp"
#include "01_shadow_map/depth_bias.hpp"
#include "01_shadow_map/shadow_map.hpp"

namespace vsm {

class DepthPass {
 public:
  explicit DepthPass(const std::string& vertexShader = "01_shadow_map/depth.vert")
      : casterPass_(vertexShader, "01_shadow_map/depth.frag") {}

  /// Clears a layer and draws the casters in its view.
  CasterCounts drawLayer(const Frame& frame, ShadowMap& map, int layer, const DepthBias& bias);

  /// Draws the casters in `frustum` into the layers of `map` that beginDrawing() attached.
  CasterCounts draw(const Frame& frame, const ShadowMap& map, const Frustum& frustum,
                    const DepthBias& bias, CasterPass::Options options);

 private:
  CasterPass casterPass_;
};

}  // namespace vsm
