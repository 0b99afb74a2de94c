#include "08_caching/page_cache.hpp"

#include <algorithm>

namespace vsm {

namespace {

/// The cache key is all that a page's texels depend on, besides the casters. That is the whole
/// layout except the origin. The camera's direction and field of view are not part of it.
MapLayout getCacheKey(MapLayout layout) {
  layout.originPage = {0, 0};
  return layout;
}

}  // namespace

void PageCache::update(const Frame& frame, const Maps& maps, const CacheSettings& settings) {
  settings_ = settings;
  compareMaps(maps);
  auto boxes =
      casters_.update(frame, settings.staticThresholdFrames, std::exchange(alsoRedraw_, {}));

  // Pages that were drawn without the static layer are valid for one frame only, and receiver masks
  // may have left them incomplete.
  const bool wasIncomplete = std::exchange(skippedStaticLayer_, !usesStaticLayer());
  const bool shadersReloaded =
      std::exchange(shaderGeneration_, gl::shaderGeneration()) != gl::shaderGeneration();
  if (!settings.enabled || !boxes || wasIncomplete || shadersReloaded) invalidateAll();
  invalidations_ = std::move(boxes).value_or(std::vector<gpu::Invalidation>());
}

void PageCache::compareMaps(const Maps& maps) {
  // A single jump of the light is drawn into the cache, so that it costs one redraw and not two.
  const bool rotated = std::ranges::equal(previousLayouts_, maps.layouts(), std::not_equal_to(),
                                          &MapLayout::worldFromLight, &MapLayout::worldFromLight);
  rotatingFrameCount_ = rotated ? std::min(rotatingFrameCount_ + 1, 2) : 0;

  histories_.clear();
  if (maps.layouts() == previousLayouts_) return;
  histories_.resize(maps.size());
  for (std::size_t i = 0; i < std::min(maps.size(), previousLayouts_.size()); ++i) {
    histories_[i] = {
        .previousOriginPage = previousLayouts_[i].originPage,
        .keepsPages = getCacheKey(previousLayouts_[i]) == getCacheKey(maps.layouts()[i])};
  }
  previousLayouts_ = maps.layouts();
}

bool PageCache::beginInvalidation() {
  invalidated_ = invalidatesAll_ || !invalidations_.empty();
  return std::exchange(invalidatesAll_, false);
}

void PageInvalidator::invalidatePages(const Frame& frame, const Maps& maps, PageCache& cache,
                                      PhysicalPages& pages, const LayeredPool& pool) {
  const auto timer = frame.time("invalidate");
  if (cache.beginInvalidation()) return dirtyMarker_.markAllDirty(maps, pages);
  const std::vector<gpu::Invalidation>& boxes = cache.invalidations();
  if (boxes.empty()) return;

  constexpr std::size_t kMaxGroups = 65535;  // OpenGL's guaranteed limit per dimension
  upload_.assign(boxes);
  gl::Pass pass = invalidatePages_.use();
  pass.with(maps, pages, pool.staticHzb())
      .set("skipOccluded", cache.settings().skipOccluded)
      .bind("Invalidations", upload_);
  for (std::size_t first = 0; first < boxes.size(); first += kMaxGroups) {
    pass.set("firstInvalidation", static_cast<unsigned>(first))
        .dispatchGroups(glm::ivec2(std::min(boxes.size() - first, kMaxGroups), maps.size()));
  }
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // dirty flags -> allocation
}

}  // namespace vsm
