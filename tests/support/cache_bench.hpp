// The paging bench with chapter 08's cache and layers on it.
#pragma once

#include "08_caching/cached_shadows.hpp"
#include "tests/support/paging_bench.hpp"

namespace vsm::test {

class CacheBench : public PagingBench {
 protected:
  /// A frame, up to the point where dirty pages are cleared.
  void step(const Pages& requested) {
    setUp(layouts, 80);
    layers.resize(80);
    cache.update(frame, maps, settings);
    panner.panPages(frame, maps, cache, physicalPages);
    invalidator.invalidatePages(frame, maps, cache, physicalPages, layers);
    allocatePages(requested);
    layerUpdater.clearDirtyPages(frame, maps, cache, physicalPages, dirtyPages, layers);
  }

  Pages drawn(std::uint32_t layer) {
    return pagesWhere(
        [layer](const gpu::PhysicalPageMetadata& page) { return (page.drawnLayers & layer) != 0; });
  }

  const Pages all = block(0, 0, 0, 7, 7);
  std::vector<MapLayout> layouts{smallMap()};
  CacheSettings settings{.skipOccluded = false};  // nothing is drawn here, so there is no HZB
  PageCache cache;
  LayeredPool layers;
  LayeredDirtyPages dirtyPages;
  PagePanner panner{CachedShadows::getHooks()};
  PageInvalidator invalidator{CachedShadows::getHooks()};
  LayerUpdater layerUpdater;
};

}  // namespace vsm::test
