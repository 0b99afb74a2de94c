// Chapter 09's technique: the GPU culls and draws by itself, and nothing is read back.
#pragma once

#include "08_caching/cached_shadows.hpp"
#include "09_multi_draw/multi_draw_rasteriser.hpp"

namespace vsm {

class GpuDrivenShadows {
 public:
  struct Settings : CachedShadows::Settings {
    RasterSettings raster;
    MaskSettings masks;

    void declare(SettingList& list) {
      CachedShadows::Settings::declare(list);
      list.include(raster, masks);
    }
  };

  /// Each switch disables one mechanism, to show its purpose.
  struct BreakIt {
    bool clipping = false;

    void declare(SettingList& list) {
      list.add(clipping, {"break.clipping",
                          "Each meshlet is drawn over every map's whole dirty bounds. It looks the "
                          "same, and costs far more."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const {
    pass.with(clipmap_, receivers_, requests_, pages_, cache_, pool_, masks_, drawLists_);
  }

 private:
  // The data, which the passes take as arguments.
  Clipmap clipmap_;
  PageReceivers receivers_;
  PageRequests requests_;
  PoolLoad load_;
  PhysicalPages pages_;
  PageCache cache_;
  LayeredDirtyPages dirtyPages_;
  LayeredPool pool_;
  ReceiverMasks masks_;
  DrawLists drawLists_;

  // The passes, in the order of the frame.
  PoolLoadController loadController_;
  PagePanner panner_{getHooks()};
  PageInvalidator invalidator_{getHooks()};
  PageMarker marker_{getHooks()};
  PageAllocator allocator_{getHooks()};
  LayerUpdater layers_;
  ReceiverMaskBuilder maskBuilder_{getHooks()};
  CasterCuller culler_{getHooks()};
  MultiDrawRasteriser rasteriser_{getHooks()};
  HardProjection projection_{getHooks()};
};

}  // namespace vsm
