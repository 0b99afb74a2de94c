// Every stage of the course in one frame: the clipmaps of chapters 11 to 13 and the local lights of
// chapter 14, in one page system, drawn by the culler and the rasteriser of chapter 15.
#pragma once

#include "11_open_world/open_world_passes.hpp"
#include "13_moving_sun/rotating_light.hpp"
#include "14_local_lights/light_passes.hpp"
#include "15_compute_raster/cluster_culler.hpp"
#include "15_compute_raster/cluster_rasteriser.hpp"
#include "15_compute_raster/fused_page_passes.hpp"
#include "15_compute_raster/tiled_projector.hpp"

namespace vsm {

/// A host's own GLSL for the vertex deformation and the alpha test of its casters.
struct CustomCasters {
  gl::Hooks hooks;  ///< They override entries of the chapter's table, such as CUSTOM_CASTERS.
  gl::ShaderInputs inputs;
};

class CompleteShadows {
 public:
  struct Settings : SoftShadowSettings {
    ClusterSettings clusters;
    PathSettings paths;
    ClassificationSettings classification;
    OpenWorldSettings openWorld;
    RotatingLightSettings rotation;
    NightSettings night;
    LocalLightSettings lights;

    void declare(SettingList& list) {
      SoftShadowSettings::declare(list);
      list.include(clusters, paths, classification, openWorld, rotation, night, lights);
    }
  };

  /// The chapter's hook table, and the entries that differ in the shaders of local lights.
  static const gl::Hooks& getHooks();
  static const gl::Hooks& getLocalLightHooks();

  /// `customCasters` must outlive the object. Its inputs may change between frames.
  explicit CompleteShadows(const CustomCasters* customCasters = nullptr);

  /// Builds the cluster hierarchies of new meshes, with no OpenGL call.
  void prepareMeshes(const World& world) { scene_.clusters.prepareMeshes(world); }

  void render(const Frame& frame, const Environment& environment, const Settings& settings,
              const gl::Texture& visibility);

  /// Computes the local lights' visibility for another camera, without redrawing their maps.
  void projectLights(const Frame& frame);

  const ClipmapSet& clipmaps() const { return clipmaps_; }
  const PageSystem& pageSystem() const { return system_; }
  const Moon& moon() const { return moon_; }
  const RotatingLights& rotatingLights() const { return rotatingLights_; }
  const LocalLights& lights() const { return lights_; }
  WorkLists& work() { return work_; }
  void bindTo(gl::Pass& pass) const;

 private:
  /// The CPU's part of the frame: describes the clipmaps, and brings all data up to date.
  void update(const Frame& frame, const Environment& environment, const Settings& settings,
              const gl::Texture& visibility);

  DrawInputs getDrawInputs(const ClipmapState& clipmap, const Settings& settings);
  DrawInputs getLightDrawInputs(const Frame& frame, const Settings& settings);

  /// Resets the work lists for the local lights' dirty pages.
  void resetLightWork(const DrawInputs& inputs);

  const CustomCasters* customCasters_;

  // The data, which the passes take as arguments.
  ClipmapSet clipmaps_;
  std::array<ConvergenceDetector, kMaxClipmaps> convergence_;
  SettingsVersion<Settings> settingsVersion_;
  std::uint64_t currentSettingsVersion_ = 0;
  Moon moon_;
  RotatingLights rotatingLights_;
  DynamicResolutionController resolution_;
  LocalLights lights_;
  PageSystem system_;
  DirtyPageList dirtyPages_;
  ClusterScene scene_;
  RasterConfig rasterConfig_;
  WorkLists work_;
  ScreenTileList screenTiles_;
  PrefilterState prefilterState_;

  // The passes of the clipmaps, in the order of the frame.
  PoolLoadController loadController_;
  DeferredPageScheduler scheduler_{getHooks()};
  FusedPageMarker marker_{getHooks()};
  PageInvalidator invalidator_{getHooks()};
  WindInvalidator wind_{getHooks()};
  TranslucentReceivers translucent_{getHooks()};
  FogMarker fog_{getHooks()};
  PagePrioritiser prioritiser_{getHooks()};
  FusedPageAllocator allocator_{getHooks()};
  FusedPageClearer clearer_{getHooks()};
  ReceiverMaskBuilder maskBuilder_{getHooks()};
  ClusterCuller culler_;
  ClusterRasteriser rasteriser_;
  LaggingPageCounter lagCounter_;
  TiledProjector projector_{getHooks()};
  Prefilter prefilter_{getHooks()};
  FirstPersonShadows firstPerson_;

  // The passes of the local lights. The culler and the rasteriser are the clipmaps' classes and
  // shaders, built with the lights' hooks.
  LightGridBuilder gridBuilder_;
  LightMarker lightMarker_{getLocalLightHooks()};
  LightPageUpdater lightUpdater_{getLocalLightHooks()};
  gl::Program resetLightWork_{"16_complete_vsm/reset_light_work.comp", getLocalLightHooks(),
                              gl::Compile::OnFirstUse};
  ClusterCuller lightCuller_;
  ClusterRasteriser lightRasteriser_;
  LightProjector lightProjector_{getLocalLightHooks()};
};

}  // namespace vsm
