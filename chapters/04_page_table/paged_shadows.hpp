// Chapter 04's technique: one virtual map over the scene, with pages mapped by the CPU.
#pragma once

#include <set>

#include "01_shadow_map/light_view.hpp"
#include "04_page_table/hard_projection.hpp"
#include "04_page_table/page_mapper.hpp"
#include "04_page_table/page_rasteriser.hpp"

namespace vsm {

class PagedShadows {
 public:
  struct Settings {
    int sizePages = 16;
    MapExtent extent;
    PoolSettings pool;
    BiasSettings bias;

    void declare(SettingList& list) {
      list.add(sizePages, {"map.pages", "Pages along each side of the virtual map.", 4,
                           gpu::kMaxMapPages, 8, 32});
      list.include(extent, pool, bias);
    }
    void bindTo(gl::Pass& pass) const { pass.with(bias); }
  };

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  /// Unmaps a page that is mapped, and maps one that is not.
  void toggle(const VirtualPage& page);

  const Maps& maps() const { return maps_; }
  void bindTo(gl::Pass& pass) const { pass.with(maps_, table_, pool_); }

 private:
  std::vector<VirtualPage> findRequestedPages(const World& world) const;

  std::set<VirtualPage> toggled_;
  Maps maps_;
  PageTable table_;
  PagePool pool_;
  PageMapper mapper_;
  PageRasteriser rasteriser_{getHooks()};
  HardProjection projection_{getHooks()};
};

}  // namespace vsm
