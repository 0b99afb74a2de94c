// Chapter 12's technique: chapter 11's, with a clipmap for the moon and with fog as a receiver.
#pragma once

#include "06_marking/page_marker.hpp"
#include "07_allocation/page_allocator.hpp"
#include "08_caching/layer_updater.hpp"
#include "08_caching/page_panner.hpp"
#include "09_multi_draw/multi_draw_rasteriser.hpp"
#include "10_smrt/smrt_projector.hpp"
#include "11_open_world/mesh_lods.hpp"
#include "11_open_world/open_world_passes.hpp"
#include "12_day_night/day_night.hpp"

namespace vsm {

class DayNightShadows {
 public:
  struct Settings : SoftShadowSettings {
    MeshLodSettings lods;
    OpenWorldSettings openWorld;
    NightSettings night;

    void declare(SettingList& list) {
      SoftShadowSettings::declare(list);
      list.include(lods, openWorld, night);
    }
  };

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Environment& environment, const Settings& settings,
              const gl::Texture& visibility);

  const ClipmapSet& clipmaps() const { return clipmaps_; }
  const PageSystem& pageSystem() const { return system_; }
  const Moon& moon() const { return moon_; }
  void bindTo(gl::Pass& pass) const {
    pass.with(clipmaps_, system_, drawLists_, prefilterState_);
    moon_.bindTo(pass, clipmaps_);
  }

 private:
  /// The CPU's part of the frame: describes the clipmaps, and brings their state up to date.
  void updateClipmaps(const Frame& frame, const Environment& environment, const Settings& settings,
                      const gl::Texture& visibility);

  // The data, which the passes take as arguments.
  ClipmapSet clipmaps_;
  PageSystem system_;
  LayeredDirtyPages dirtyPages_;
  DrawLists drawLists_;
  MeshLods lods_;
  PrefilterState prefilterState_;
  DynamicResolutionController resolution_;
  Moon moon_;

  // The passes, in the order of the frame.
  PoolLoadController loadController_;
  DeferredPageScheduler scheduler_{getHooks()};
  PagePanner panner_{getHooks()};
  PageInvalidator invalidator_{getHooks()};
  WindInvalidator wind_{getHooks()};
  PageMarker marker_{getHooks()};
  TranslucentReceivers translucent_{getHooks()};
  FogMarker fog_{getHooks()};
  PagePrioritiser prioritiser_{getHooks()};
  PageAllocator allocator_{getHooks()};
  LayerUpdater layers_;
  ReceiverMaskBuilder maskBuilder_{getHooks()};
  CasterCuller culler_{getHooks()};
  MultiDrawRasteriser rasteriser_{getHooks()};
  SmrtProjector projector_{getHooks()};
  Prefilter prefilter_{getHooks()};
  FirstPersonShadows firstPerson_;
};

}  // namespace vsm
