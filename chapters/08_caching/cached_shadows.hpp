// Chapter 08's technique: a page is drawn again only when something in it has changed.
#pragma once

#include "07_allocation/allocated_shadows.hpp"
#include "08_caching/layer_updater.hpp"
#include "08_caching/page_panner.hpp"

namespace vsm {

class CachedShadows {
 public:
  struct Settings : AllocatedShadows::Settings {
    CacheSettings cache;

    void declare(SettingList& list) {
      AllocatedShadows::Settings::declare(list);
      list.include(cache);
    }
  };

  /// Each switch disables one mechanism, to show its purpose.
  struct BreakIt {
    bool panning = false;
    bool invalidation = false;
    bool merge = false;

    void declare(SettingList& list) {
      list.add(panning,
               {"break.panning", "Pages keep their virtual addresses when the maps move."});
      list.add(invalidation, {"break.invalidation", "A change to a caster invalidates no page."});
      list.add(merge, {"break.merge", "The static layer is not merged into the dynamic layer."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const {
    pass.with(clipmap_, receivers_, requests_, pages_, cache_, pool_);
  }

 private:
  void drawLayer(const Frame& frame, const DirtyPageList& dirtyPages, const PagePool& layer,
                 bool staticCasters);

  // The data, which the passes take as arguments.
  Clipmap clipmap_;
  PageReceivers receivers_;
  PageRequests requests_;
  PoolLoad load_;
  PhysicalPages pages_;
  PageCache cache_;
  LayeredDirtyPages dirtyPages_;
  LayeredPool pool_;

  // The passes, in the order of the frame.
  PoolLoadController loadController_;
  PagePanner panner_{getHooks()};
  PageInvalidator invalidator_{getHooks()};
  PageMarker marker_{getHooks()};
  PageAllocator allocator_{getHooks()};
  LayerUpdater layers_;
  PageRasteriser rasteriser_{getHooks()};
  HardProjection projection_{getHooks()};
};

}  // namespace vsm
