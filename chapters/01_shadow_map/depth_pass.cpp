#include "01_shadow_map/depth_pass.hpp"

namespace vsm {

CasterCounts DepthPass::drawLayer(const Frame& frame, ShadowMap& map, int layer,
                                  const DepthBias& bias) {
  const auto timer =
      frame.time(map.views().size() > 1 ? "raster " + std::to_string(layer) : "raster");
  resetCasterState();
  map.clear(layer);
  return draw(frame, map, Frustum(map.views()[layer].clipFromWorld()), bias,
              {[layer](gl::Pass& pass) { pass.set("layer", layer); }});
}

CasterCounts DepthPass::draw(const Frame& frame, const ShadowMap& map, const Frustum& frustum,
                             const DepthBias& bias, CasterPass::Options options) {
  options.prepareInstance = [&](gl::Pass& pass, const Instance& instance) {
    const CastingHints& hints = frame.world.material(instance.material).casting;
    pass.with(map).set("constantBiasMetres", bias.constantMetres * hints.biasScale);
    // Slope-scaled bias: the rasteriser multiplies each triangle's depth slope by this factor.
    // Reversed Z flips the sign of "away from the light".
    glPolygonOffset((map.reversed() ? -1.0f : 1.0f) * bias.slopeTexels * hints.biasScale, 0);

    // A lit face cannot shadow itself if only its object's back faces are in the map.
    (bias.backFacesOnly || hints.backFacesOnly ? glEnable : glDisable)(GL_CULL_FACE);
    const bool mirrored = glm::determinant(glm::dmat3(instance.worldFromObject)) < 0;
    glCullFace(mirrored ? GL_BACK : GL_FRONT);
  };

  glEnable(GL_POLYGON_OFFSET_FILL);
  glEnable(GL_DEPTH_CLAMP);  // casters in front of the near plane are clamped, not clipped
  const CasterCounts counts =
      casterPass_.draw(frame, findCasters(frame.world, ~0U), frustum, options);
  glDisable(GL_DEPTH_CLAMP);
  glDisable(GL_POLYGON_OFFSET_FILL);
  glCullFace(GL_BACK);
  return counts;
}

}  // namespace vsm
