// The passes over a layered pool's dirty pages, before and after the casters are drawn.
#pragma once

#include "07_allocation/page_clearer.hpp"
#include "08_caching/page_cache.hpp"

namespace vsm {

/// The pages that are redrawn in each layer.
struct LayeredDirtyPages {
  DirtyPageList staticLayer;
  DirtyPageList dynamicLayer;
};

class LayerUpdater {
 public:
  /// Lists and clears the dirty pages of `maps`. A static layer that `cache` does not use stays
  /// dirty.
  void clearDirtyPages(const Frame& frame, const Maps& maps, const PageCache& cache,
                       PhysicalPages& pages, LayeredDirtyPages& dirtyPages,
                       const LayeredPool& pool);

  /// After drawing: rebuilds the HZB of the listed pages of one layer. The other pages keep theirs.
  void buildHzb(const Frame& frame, const DirtyPageList& dirtyPages, const PagePool& layer,
                const PageHzb& hzb);

  /// After drawing: adds the static casters to the listed pages of the dynamic layer.
  void mergeLayers(const Frame& frame, const DirtyPageList& dirtyPages, const LayeredPool& pool);

 private:
  PageClearer clearer_;
  gl::Program buildHzb_{"08_caching/build_hzb.comp"};
  gl::Program mergeLayers_{"08_caching/merge_layers.comp"};
};

}  // namespace vsm
