// Keeps pages from frame to frame, and invalidates exactly those that are out of date.
#pragma once

#include "07_allocation/physical_pages.hpp"
#include "08_caching/caster_layers.hpp"
#include "08_caching/layered_pool.hpp"

namespace vsm {

struct CacheSettings {
  bool enabled = true;
  int staticThresholdFrames = 100;
  bool skipOccluded = true;

  void declare(SettingList& list) {
    list.add(enabled,
             {"cache.enabled",
              "Cache pages between frames. If false, every page is dirty in every frame."});
    list.add(staticThresholdFrames,
             {"cache.quiet_frames",
              "Static threshold: frames without movement after which a caster becomes static.", 1,
              10000});
    list.add(skipOccluded,
             {"cache.skip_hidden",
              "Skip invalidations that static casters occlude from the light (HZB test)."});
  }
};

/// The CPU's state for the cached pages of one set of maps, and the changes since the last frame.
class PageCache {
 public:
  /// Call it once a frame. It compares the maps and the casters with the last frame's.
  void update(const Frame& frame, const Maps& maps, const CacheSettings& settings);

  /// Makes the next update() include these casters' pages, whether or not the casters have changed.
  void redrawCasters(std::vector<InstanceId> casters) { alsoRedraw_ = std::move(casters); }

  /// Makes the next invalidation mark every page.
  void invalidateAll() { invalidatesAll_ = true; }
  /// For the invalidator, once a frame. Returns true if it must mark every page.
  bool beginInvalidation();

  /// Each map's previous origin, and whether its pages stay valid. Empty if no map has changed.
  const std::vector<gpu::MapHistory>& histories() const { return histories_; }
  /// The boxes that casters have left or entered.
  std::vector<gpu::Invalidation>& invalidations() { return invalidations_; }

  /// Whether this frame's invalidation had anything to mark.
  bool invalidated() const { return invalidated_; }
  bool lightRotated() const { return rotatingFrameCount_ > 0; }
  const CacheSettings& settings() const { return settings_; }

  /// False while the light rotates in every frame. No page survives that, so every caster is drawn
  /// straight into the dynamic layer, and nothing is merged.
  bool usesStaticLayer() const { return !settings_.enabled || rotatingFrameCount_ < 2; }

  const CasterLayers& casters() const { return casters_; }
  void bindTo(gl::Pass& pass) const {
    pass.with(casters_).set("useStaticLayer", usesStaticLayer());
  }

 private:
  void compareMaps(const Maps& maps);

  CacheSettings settings_;
  int rotatingFrameCount_ = 0;
  bool invalidatesAll_ = false;
  bool invalidated_ = false;
  bool skippedStaticLayer_ = false;  ///< Whether the last frame skipped the static layer.
  unsigned shaderGeneration_ = gl::shaderGeneration();
  std::vector<InstanceId> alsoRedraw_;
  std::vector<MapLayout> previousLayouts_;
  std::vector<gpu::MapHistory> histories_;
  std::vector<gpu::Invalidation> invalidations_;
  CasterLayers casters_;
};

class PageInvalidator {
 public:
  explicit PageInvalidator(const gl::Hooks& hooks)
      : invalidatePages_("08_caching/invalidate_pages.comp", hooks) {}

  /// After panning: marks the pages of `maps` that the changes in `cache` have made dirty.
  void invalidatePages(const Frame& frame, const Maps& maps, PageCache& cache, PhysicalPages& pages,
                       const LayeredPool& pool);

 private:
  gl::StreamBuffer upload_{"invalidations"};
  DirtyPageMarker dirtyMarker_;
  gl::Program invalidatePages_;
};

}  // namespace vsm
