// The CPU's part of a frame of local lights, with the classic atlas or with virtual maps. LightMaps
// is to local lights what Clipmap is to the sun.
#pragma once

#include "08_caching/page_cache.hpp"
#include "14_local_lights/tile_planner.hpp"

namespace vsm {

struct CachedTiles {
  /// The basis that the tiles were drawn with. They are sampled with it while a redraw is deferred.
  LightBasis basis;
  bool empty = true;
  std::uint32_t dirtyLayers = 0;
  std::uint32_t drawnLayers = 0;  ///< The layers that are redrawn in this frame.
  int deferredFrameCount = 0;
};

/// The boxes that casters have left or entered. std::nullopt invalidates everything.
using Invalidations = std::optional<std::vector<gpu::Invalidation>>;

/// Tracks which lights' tiles are dirty, and selects those to redraw in this frame.
class TileCache {
 public:
  /// Redraws the dirty tiles of at most `budget` lights, starting with those that have been
  /// deferred longest. Empty tiles are never deferred, and do not count against `budget`.
  void update(const Frame& frame, std::span<const TrackedLight> lights,
              std::span<const TileAllocation> allocations, const Invalidations& changes,
              std::size_t budget);

  std::span<const CachedTiles> tiles() const { return tiles_; }

 private:
  std::vector<CachedTiles> tiles_;
};

class LightMaps {
 public:
  struct Options {
    TrackerSettings tracker;
    CacheSettings cache;
    AtlasCapacity capacity;
    std::uint32_t pointFaces = gpu::kCubeFaces;
    /// The maximum number of lights whose dirty tiles are redrawn in one frame.
    std::size_t lightsPerFrame = gpu::kMaxLights;
  };

  /// Computes each light's basis, assigns it tiles or a page table, finds the dirty tiles, and
  /// uploads the result.
  void update(const Frame& frame, const Options& options);

  void invalidateAll() { redrawAll_ = true; }

  const Invalidations& changes() const { return changes_; }
  const CasterLayers& casters() const { return casters_; }
  const TilePlanner& planner() const { return planner_; }
  /// Returns one report for each slot, without the GPU's page counts. `tiledState` names the state
  /// of a light that has tiles.
  std::vector<LightReport> reports(const char* tiledState) const;

  void bindTo(gl::Pass& pass) const { pass.bind("LightViews", views_).bind("TileCells", cells_); }

 private:
  gpu::LocalLightView makeView(std::size_t slot) const;
  void upload();

  CasterLayers casters_;
  Invalidations changes_;
  bool redrawAll_ = false;
  unsigned shaderGeneration_ = gl::shaderGeneration();
  LightTracker tracker_;
  TilePlanner planner_;
  TileCache cache_;
  gl::Buffer views_{"light views"};
  gl::Buffer cells_{"tile cells"};
};

}  // namespace vsm
