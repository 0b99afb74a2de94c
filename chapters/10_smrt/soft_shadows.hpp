// Chapter 10's technique: rays through the pages give shadows the penumbra of a real sun.
#pragma once

#include "06_marking/page_marker.hpp"
#include "07_allocation/page_allocator.hpp"
#include "08_caching/layer_updater.hpp"
#include "08_caching/page_panner.hpp"
#include "09_multi_draw/multi_draw_rasteriser.hpp"
#include "10_smrt/smrt_projector.hpp"

namespace vsm {

class SoftShadows {
 public:
  using Settings = SoftShadowSettings;

  /// Each switch disables one mechanism, to show its purpose.
  struct BreakIt {
    bool parents = false;
    bool bounds = false;

    void declare(SettingList& list) {
      list.add(parents,
               {"break.parents", "The coarser pages that long rays read are not requested."});
      list.add(bounds, {"break.bounds",
                        "The dynamic layer's HZB is not built, so maximum ray lengths are wrong."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  const Maps& maps() const { return clipmap_; }
  const PhysicalPages& pages() const { return pages_; }
  const PageRequests& requests() const { return requests_; }
  void bindTo(gl::Pass& pass) const {
    pass.with(clipmap_, receivers_, requests_, pages_, cache_, pool_, masks_, drawLists_, hzb_,
              smrt_);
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
  PageHzb hzb_;  ///< The dynamic layer's HZB.
  SmrtState smrt_;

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
  SmrtProjector projector_{getHooks()};
};

}  // namespace vsm
