#include "16_complete_vsm/chapter.hpp"

#include "11_open_world/chapter.hpp"
#include "12_day_night/chapter.hpp"
#include "13_moving_sun/chapter.hpp"
#include "14_local_lights/chapter.hpp"
#include "15_compute_raster/chapter.hpp"
#include "16_complete_vsm/virtual_shadow_maps.hpp"

namespace vsm {
namespace {

/// Uses the renderer as an engine would, through its public class alone.
class Host : public DayNightTechnique, public LocalLightFeature, public MeshPreparationFeature {
 public:
  struct Settings {
    VirtualShadowMaps::Settings shadows;
    DaySettings day{.dynamicSky = false};

    void declare(SettingList& list) { list.include(shadows, day); }
  };

  Host(const std::shared_ptr<const Settings>& settings, const Frame& frame)
      : DayNightTechnique(settings->day, CompleteShadows::getHooks()),
        settings_(settings),
        shadows_(frame.world, &frame.profiler) {}

  void prepareMeshes(const World& /*world*/) override { shadows_.prepareMeshes(); }

  void render(const Frame& frame, const gl::Texture& visibility) override {
    shadows_.settings() = settings_->shadows;
    shadows_.render(FrameInput::fromFrameDesc(frame, environment()), visibility);
  }

  void bindTo(gl::Pass& pass) const override { DayNightTechnique::bindTo(pass.with(shadows_)); }

  gl::Hooks getLightHooks() const override { return shadows_.lightHooks(); }
  void projectLights(const Frame& frame) override { shadows_.projectLights(frame); }
  std::vector<LightReport> readLightReports() const override { return shadows_.lightReports(); }

 private:
  const ClipmapSet& getClipmaps() const override { return shadows_.stages().clipmaps(); }
  const PageSystem& getPageSystem() const override { return shadows_.stages().pageSystem(); }
  const Moon& getMoon() const override { return shadows_.stages().moon(); }

  std::shared_ptr<const Settings> settings_;
  VirtualShadowMaps shadows_;
};

}  // namespace

Chapter completeChapter() {
  std::vector<DebugView> views = localLightViews();
  for (const auto& more : {openWorldViews(), dayNightViews(), {lagView()}})
    views.insert(views.end(), more.begin(), more.end());

  return describeChapter<Host>(
      {.name = "16_complete_vsm",
       .summary = "Cached, GPU-driven, soft virtual shadow maps, behind one class.",
       .hooks = CompleteShadows::getHooks(),
       .views = std::move(views),
       .lightProbes = localLightProbes(),
       .hasOpenWorld = true,
       .previous = computeRasterChapter,
       .inheritsViews = true});
}

}  // namespace vsm
