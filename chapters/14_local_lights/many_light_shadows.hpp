// Chapter 14's technique: chapter 10's sun, and spot and point lights in its pool or in an atlas.
#pragma once

#include "06_marking/page_marker.hpp"
#include "07_allocation/page_allocator.hpp"
#include "08_caching/layer_updater.hpp"
#include "08_caching/page_panner.hpp"
#include "09_multi_draw/multi_draw_rasteriser.hpp"
#include "10_smrt/smrt_projector.hpp"
#include "14_local_lights/atlas_shadows.hpp"

namespace vsm {

enum class LightMethod { Virtual, Cube, Paraboloid };

class ManyLightShadows {
 public:
  struct Settings : SoftShadowSettings {
    LightMethod method = LightMethod::Virtual;
    LocalLightSettings lights;
    AtlasSettings atlas;

    void declare(SettingList& list) {
      SoftShadowSettings::declare(list);
      list.add(method,
               {"lights.method",
                "virtual: pages in the sun's pool. cube and paraboloid: six or two tiles for each "
                "point light, in an atlas as large as the pool."},
               {"virtual", "cube", "paraboloid"});
      list.include(lights, atlas);
    }
  };

  /// Each switch disables one mechanism, to show its purpose.
  struct BreakIt {
    bool invalidation = false;
    bool dilation = false;

    void declare(SettingList& list) {
      list.add(
          invalidation,
          {"break.light_invalidation",
           "Disables invalidation: a moving caster does not mark the lights' pages as dirty."});
      list.add(dilation, {"break.light_margin",
                          "Disables page dilation for the lights' rays: no pages are requested for "
                          "them around the receivers or across a face's edge."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, and the entries that differ in the shaders of local lights.
  static const gl::Hooks& getHooks();
  static const gl::Hooks& getLocalLightHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  /// See LocalLightFeature in common/app/technique_features.hpp for these three.
  gl::Hooks getLightHooks() const;
  void projectLights(const Frame& frame);
  std::vector<LightReport> readLightReports() const {
    return isVirtual_ ? lights_.readReports() : classic_.readReports();
  }

  const Maps& maps() const { return clipmap_; }
  const PageSystem& pageSystem() const { return system_; }
  LightDrawLists& lightDrawLists() { return lightDrawLists_; }
  void bindTo(gl::Pass& pass) const;

 private:
  /// The CPU's part of the frame.
  void update(const Frame& frame, const Settings& settings);

  bool isVirtual_ = true;

  // The data, which the passes take as arguments.
  Clipmap clipmap_;
  PageReceivers receivers_;
  PoolLoad load_;
  PageCache cache_;
  ReceiverMasks masks_;
  SmrtState smrt_;
  LocalLights lights_;
  PageSystem system_;
  LayeredDirtyPages dirtyPages_;
  DrawLists drawLists_;
  LightDrawLists lightDrawLists_;

  // The sun's passes, which are those of chapter 10.
  PoolLoadController loadController_;
  PagePanner panner_{getHooks()};
  PageInvalidator invalidator_{getHooks()};
  PageMarker marker_{getHooks()};
  PageAllocator allocator_{getHooks()};
  LayerUpdater layers_;
  ReceiverMaskBuilder maskBuilder_{getHooks()};
  CasterCuller culler_{getHooks()};
  MultiDrawRasteriser rasteriser_{getHooks()};
  SmrtProjector projector_{getHooks()};

  // The local lights' passes.
  LightGridBuilder gridBuilder_;
  LightMarker lightMarker_{getLocalLightHooks()};
  LightPageUpdater lightUpdater_{getLocalLightHooks()};
  LightCuller lightCuller_{getLocalLightHooks()};
  ViewportRasteriser lightRasteriser_{getLocalLightHooks()};
  LightProjector lightProjector_{getLocalLightHooks()};
  AtlasShadows classic_{getLocalLightHooks()};
};

}  // namespace vsm
