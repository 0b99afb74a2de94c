#include "14_local_lights/chapter.hpp"

#include "10_smrt/chapter.hpp"
#include "13_moving_sun/chapter.hpp"
#include "14_local_lights/many_light_shadows.hpp"
#include "common/app/technique_features.hpp"
#include "shaders/common/palette.h"

namespace vsm {
namespace {

class ManyLightTechnique : public TechniqueOf<ManyLightShadows>, public LocalLightFeature {
 public:
  using TechniqueOf::TechniqueOf;

  gl::Hooks getLightHooks() const override { return shadows->getLightHooks(); }
  void projectLights(const Frame& frame) override { shadows->projectLights(frame); }
  std::vector<LightReport> readLightReports() const override { return shadows->readLightReports(); }
};

DebugView describeLightView(const std::string& name, const std::string& summary,
                            Legend legend = {}) {
  return {name, summary, {{"VIEW", "14_local_lights/view_" + name + ".glsl"}}, std::move(legend)};
}

}  // namespace

std::vector<DebugView> localLightViews() {
  return {describeLightView("light_count",
                            "The number of spot and point lights that illuminate each pixel.",
                            {{gpu::kRampStart, "1"},
                             {gpu::kGreen, "8"},
                             {gpu::kYellow, "16"},
                             {gpu::kRed, "more: the light mask overflows"}}),
          describeLightView(
              "light_faces",
              "The face that each pixel samples, of its brightest light or of lights.shown."),
          describeLightView(
              "light_mips",
              "The mip that each pixel samples, of its brightest light or of lights.shown.",
              {{gpu::kRampStart, "mip 0"},
               {gpu::kYellow, "mip 7"},
               {gpu::kPurple, "a distant light's tile"}}),
          describeLightView("light_cache",
                            "The pages that were drawn in this frame, of each pixel's brightest "
                            "light or of lights.shown.",
                            {{gpu::kSkyBlue, "cached"},
                             {gpu::kYellow, "dynamic layer redrawn"},
                             {gpu::kOrange, "both layers redrawn"}}),
          describeLightView("light_pool",
                            "The physical pool, coloured by page owner. Pages that were not "
                            "requested in this frame are dim.",
                            {{gpu::kSkyBlue, "the sun"},
                             {gpu::kOrange, "a paged light"},
                             {gpu::kPurple, "an atlas page of distant lights"}})};
}

Probes localLightProbes() {
  return {.hooks = {{"INSPECTOR", "14_local_lights/inspect_light.glsl"},
                    {"SHADOW_SAMPLER", "14_local_lights/light_sampler.glsl"}},
          .rows = {{"light", "{0:.0f}, at {1:.3f} m"},
                   {"face", "{0:.0f}, {1:.0f} texels wide; a texel is {2:.2f} mm here"},
                   {"virtual texel", "({0:.0f}, {1:.0f}) in page ({2:.0f}, {3:.0f})"},
                   {"physical page", "{0:.0f}, texel ({1:.0f}, {2:.0f})"},
                   {"caster", "{0:.3f} m above the receiver"},
                   {"rays",
                    "{0:.0f}, with {1:.0f} steps in all, see {2:.2f} of the light; "
                    "maximum ray length {3:.3f} m"}}};
}

Chapter localLightsChapter() {
  std::vector<DebugView> views = localLightViews();
  views.push_back(describeLightView("atlas",
                                    "The classic atlas, if lights.method is cube or paraboloid. "
                                    "Brighter texels are nearer to the light."));
  return describeChapter<ManyLightTechnique>(
      {.name = "14_local_lights",
       .summary = "Hundreds of spot and point lights cast soft shadows from the sun's pool.",
       .hooks = ManyLightShadows::getHooks(),
       .views = std::move(views),
       .lightProbes = localLightProbes(),
       .scene = "night_market",
       .previous = movingSunChapter,
       .extends = smrtChapter,
       .inheritsViews = true});
}

}  // namespace vsm
