// Chapter 07's technique: the GPU allocates physical pages, which stay valid while nothing moves.
#pragma once

#include "06_marking/marked_shadows.hpp"
#include "07_allocation/page_allocator.hpp"
#include "07_allocation/page_clearer.hpp"

namespace vsm {

class AllocatedShadows {
 public:
  struct Settings : MarkedShadows::Settings {
    AllocationSettings allocation;

    void declare(SettingList& list) {
      MarkedShadows::Settings::declare(list);
      list.include(allocation);
    }
  };

  /// Each switch disables one mechanism, to show its purpose.
  struct BreakIt {
    bool clearing = false;
    bool staleness = false;

    void declare(SettingList& list) {
      list.add(clearing, {"break.clearing", "Dirty pages are drawn into without being cleared."});
      list.add(staleness, {"break.staleness",
                           "Pages are not marked dirty when the camera or a caster has moved."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const { pass.with(clipmap_, receivers_, requests_, pages_, pool_); }

 private:
  bool anythingMoved(const World& world);

  std::vector<MapLayout> drawnLayouts_;
  std::uint64_t drawnCommit_ = 0;
  unsigned drawnShaders_ = 0;

  // The data, which the passes take as arguments.
  Clipmap clipmap_;
  PageReceivers receivers_;
  PageRequests requests_;
  PoolLoad load_;
  PhysicalPages pages_;
  DirtyPageList dirtyPages_;
  PagePool pool_;

  // The passes, in the order of the frame.
  PoolLoadController loadController_;
  DirtyPageMarker dirtyMarker_;
  PageMarker marker_{getHooks()};
  PageAllocator allocator_{getHooks()};
  PageClearer clearer_;
  PageRasteriser rasteriser_{getHooks()};
  HardProjection projection_{getHooks()};
};

}  // namespace vsm
