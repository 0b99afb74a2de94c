// Chapter 05's technique: a clipmap, with a fixed block of pages in the middle of every level.
#pragma once

#include "04_page_table/hard_projection.hpp"
#include "04_page_table/page_mapper.hpp"
#include "04_page_table/page_rasteriser.hpp"
#include "05_clipmap/clipmap.hpp"

namespace vsm {

class ClipmapShadows {
 public:
  struct Settings {
    int mappedRadius = 3;
    ClipmapSettings clipmap;
    PoolSettings pool;
    BiasSettings bias;

    void declare(SettingList& list) {
      list.add(mappedRadius,
               {"clipmap.mapped_radius", "Pages mapped on each side of the camera, in every level.",
                1, 16, 2, 6});
      list.include(clipmap, pool, bias);
    }
    void bindTo(gl::Pass& pass) const { pass.with(bias); }
  };

  /// Switches that each disable one mechanism, to demonstrate its purpose.
  struct BreakIt {
    bool snapping = false;
    bool fallback = false;

    void declare(SettingList& list) {
      list.add(snapping,
               {"break.snapping", "Disable page snapping: levels follow the camera exactly."});
      list.add(fallback,
               {"break.fallback", "Disable the fallback from an unmapped page to coarser levels."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const { pass.with(clipmap_, table_, pool_); }

 private:
  void applyBreakSettings(const Frame& frame, const Settings& settings);

  Clipmap clipmap_;
  PageTable table_;
  PagePool pool_;
  PageMapper mapper_;
  PageRasteriser rasteriser_{getHooks()};
  HardProjection projection_{getHooks()};
};

}  // namespace vsm
