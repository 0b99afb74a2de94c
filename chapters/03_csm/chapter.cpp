#include "03_csm/chapter.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "02_pcf/chapter.hpp"
#include "03_csm/cascaded_shadows.hpp"
#include "common/app/viewer/lines.hpp"
#include "shaders/common/palette.h"

namespace vsm {
namespace {

/// The corners of the cube at a cascade's centre. The rest of its box contains only casters.
BoxCorners getBoxCorners(const LightView& view) {
  BoxCorners corners;
  for (int i = 0; i < 8; ++i) {
    const glm::dvec3 side = glm::dvec3(i & 1, i >> 1 & 1, i >> 2) * 2.0 - 1.0;
    corners.at(i) = view.origin + view.worldFromLight * side * view.halfWidth;
  }
  return corners;
}

class OutlinedCascades : public TechniqueOf<CascadedShadows> {
 public:
  using TechniqueOf::TechniqueOf;

  void prepareView(const Frame& frame) override {
    const glm::dmat4 clipFromWorld =
        glm::translate(glm::dmat4(frame.camera.clipFromWorld(frame.size)), -frame.camera.eye);
    lines_.clear();
    for (std::uint32_t i = 0; i < shadows->map().views().size(); ++i) {
      lines_.addBox(clipFromWorld, frame.size, getBoxCorners(shadows->map().views()[i]),
                    gpu::getDistinctColour(i), 1);
      lines_.addBox(clipFromWorld, frame.size, shadows->cascades().slices()[i].corners(),
                    gpu::getDistinctColour(i), 3);
    }
    lines_.upload();
  }

  void bindTo(gl::Pass& pass) const override {
    TechniqueOf::bindTo(pass);
    pass.with(lines_);
  }

 private:
  Lines lines_;
};

}  // namespace

Chapter csmChapter() {
  return describeChapter<OutlinedCascades>(
      {.name = "03_csm",
       .summary = "Cascades: a fine map near the camera, and coarser ones farther out.",
       .views = {{"cascades",
                  "The cascade that each pixel reads.",
                  {{"VIEW", "03_csm/view_cascades.glsl"}},
                  {{gpu::kOrange, "first"},
                   {gpu::kSkyBlue, "second"},
                   {gpu::kGreen, "third"},
                   {gpu::kYellow, "fourth"},
                   {glm::vec3(1), "none"}}},
                 {"layers",
                  "The layers of the shadow map, finest first. Bright is near the light.",
                  {{"VIEW", "01_shadow_map/view_map.glsl"}}},
                 {"frusta",
                  "Each slice of the view (thick) and its light box (thin). Turn debug.freeze on, "
                  "and fly away to see them.",
                  {{"VIEW", "03_csm/view_frusta.glsl"}},
                  {{gpu::kOrange, "first"},
                   {gpu::kSkyBlue, "second"},
                   {gpu::kGreen, "third"},
                   {gpu::kYellow, "fourth"}}}},
       .probes = pcfChapter().probes.with({{"SHADOW_LOOKUP", "03_csm/shadow_cascaded.glsl"},
                                           {"INSPECTOR", "03_csm/inspect_cascade.glsl"}}),
       .variants = {{"hardware PCF", {"filter.kind=hardware"}}, {"PCSS", {}}},
       .forModels = {"csm.distance=100000"},
       .previous = pcfChapter});
}

}  // namespace vsm
