#include "14_local_lights/light_maps.hpp"

#include <algorithm>

namespace vsm {

namespace {

constexpr std::uint32_t kBothLayers = gpu::kStaticLayer | gpu::kDynamicLayer;

/// The invalidation boxes, sorted along x, so that a light tests only those that overlap its own
/// interval of x.
class InvalidationBoxes {
 public:
  explicit InvalidationBoxes(std::span<const gpu::Invalidation> changes) {
    for (const gpu::Invalidation& change : changes) {
      const glm::vec3 halfSize =
          glm::abs(change.halfX) + glm::abs(change.halfY) + glm::abs(change.halfZ);
      if (change.casterMask != 0)
        boxes_.push_back({change.centre - halfSize, change.centre + halfSize, change.dirtyLayers});
    }
    std::ranges::sort(boxes_, {}, [](const Box& box) { return box.low.x; });
    float runningMaxX = -std::numeric_limits<float>::infinity();
    for (Box& box : boxes_) box.prefixMaxX = runningMaxX = std::max(runningMaxX, box.high.x);
  }

  std::uint32_t getOverlappedLayers(glm::vec4 sphere) const {
    const glm::vec3 centre(sphere);
    const float radius = 1.001f * sphere.w;
    std::uint32_t layers = 0;
    for (auto box = std::ranges::lower_bound(boxes_, centre.x - radius, {}, &Box::prefixMaxX);
         box != boxes_.end() && box->low.x <= centre.x + radius; ++box) {
      const glm::vec3 gap = centre - glm::clamp(centre, box->low, box->high);
      if (glm::dot(gap, gap) <= radius * radius) layers |= box->layers;
    }
    return layers;
  }

 private:
  struct Box {
    glm::vec3 low, high;
    std::uint32_t layers;
    float prefixMaxX = 0;  ///< The greatest high.x of this box and all before it.
  };
  std::vector<Box> boxes_;
};

void scheduleRedraw(CachedTiles& tiles, const TrackedLight& light) {
  tiles = {.basis = light.basis, .empty = false, .drawnLayers = tiles.dirtyLayers};
}

}  // namespace

void TileCache::update(const Frame& frame, std::span<const TrackedLight> lights,
                       std::span<const TileAllocation> allocations, const Invalidations& changes,
                       std::size_t budget) {
  const InvalidationBoxes boxes(changes ? std::span(*changes)
                                        : std::span<const gpu::Invalidation>());
  std::vector<std::size_t> queue;
  tiles_.resize(lights.size());
  for (std::size_t slot = 0; slot < lights.size(); ++slot) {
    const TrackedLight& light = lights[slot];
    CachedTiles& tiles = tiles_[slot];
    tiles.drawnLayers = 0;
    tiles.empty |= allocations[slot].texels == 0 || allocations[slot].fresh || !changes;
    tiles.dirtyLayers |=
        tiles.empty || light.moved ? kBothLayers : boxes.getOverlappedLayers(light.sphere);

    if (allocations[slot].texels == 0 || light.framesUnseen > 0 || tiles.dirtyLayers == 0) continue;
    if (tiles.empty) {
      scheduleRedraw(tiles, light);
    } else {
      queue.push_back(slot);
    }
  }

  std::ranges::stable_sort(queue, std::greater(),
                           [&](std::size_t slot) { return tiles_[slot].deferredFrameCount; });
  for (std::size_t queueIndex = 0; const std::size_t slot : queue) {
    if (queueIndex++ < budget) {
      scheduleRedraw(tiles_[slot], lights[slot]);
    } else {
      ++tiles_[slot].deferredFrameCount;
      frame.profiler.count("pages_deferred", allocations[slot].faces);
    }
  }
}

void LightMaps::update(const Frame& frame, const Options& options) {
  changes_ = casters_.update(frame, options.cache.staticThresholdFrames, {});
  const bool shadersEdited =
      std::exchange(shaderGeneration_, gl::shaderGeneration()) != gl::shaderGeneration();
  if (std::exchange(redrawAll_, false) || !options.cache.enabled || shadersEdited) changes_.reset();

  tracker_.update(frame, options.tracker, options.pointFaces);
  planner_.planTiles(frame, tracker_.lights(), options.capacity);
  cache_.update(frame, tracker_.lights(), planner_.allocations(), changes_, options.lightsPerFrame);
  upload();
}

gpu::LocalLightView LightMaps::makeView(std::size_t slot) const {
  const TrackedLight& light = tracker_.lights()[slot];
  const TileAllocation& allocation = planner_.allocations()[slot];
  const CachedTiles& tiles = cache_.tiles()[slot];
  if (!allocation.paged && tiles.empty) return {};

  const LightBasis& basis = allocation.paged ? light.basis : tiles.basis;
  const CellPosition position(basis.position);
  return {.cell = position.cell,
          .faces = basis.faces,
          .offset = position.offset,
          .tanHalfAngle = basis.tanHalfAngle,
          .axisX = basis.axes[0],
          .rangeMetres = basis.rangeMetres,
          .axisY = basis.axes[1],
          .lodBias = light.lodBias,
          .axisZ = basis.axes[2],
          .tileTexels = allocation.texels,
          .dirtyLayers = tiles.drawnLayers,
          .keepsPages = allocation.paged && !light.moved};
}

void LightMaps::upload() {
  std::vector<gpu::LocalLightView> views(tracker_.lights().size());
  std::vector<decltype(TileAllocation::firstCells)> cells(views.size());
  for (std::size_t slot = 0; slot < views.size(); ++slot) {
    views[slot] = makeView(slot);
    cells[slot] = planner_.allocations()[slot].firstCells;
  }
  // A light that is added while the shadows are frozen is still looked up, so the buffer has
  // capacity for every slot.
  views_.reserve(gpu::kMaxLights * sizeof(gpu::LocalLightView));
  views_.assign(views);
  cells_.assign(cells);
}

std::vector<LightReport> LightMaps::reports(const char* tiledState) const {
  std::vector<LightReport> reports(tracker_.lights().size());
  for (std::size_t slot = 0; slot < reports.size(); ++slot) {
    const TrackedLight& light = tracker_.lights()[slot];
    const TileAllocation& allocation = planner_.allocations()[slot];
    if (light.basis.faces == 0) continue;
    if (light.framesUnseen > 0) {
      reports[slot].state = "out of view";
    } else if (allocation.paged) {
      reports[slot].state = "paged";
    } else if (allocation.texels > 0) {
      reports[slot] = {tiledState, allocation.faces};
    }
  }
  return reports;
}

}  // namespace vsm
