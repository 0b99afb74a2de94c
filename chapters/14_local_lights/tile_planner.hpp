// Tracks each local light from frame to frame, and divides a budget of texels among the lights by
// their size on the screen. A light keeps its tiles while its tile width is unchanged.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "common/core/setting.hpp"
#include "common/world/frame.hpp"
#include "shaders/14_local_lights/light_maps.h"

namespace vsm {

struct TrackerSettings {
  float lodBias = 0;
  float movingBias = 1;
  int unseenFrames = 10;

  void declare(SettingList& list) {
    list.add(lodBias,
             {"lights.lod_bias",
              "LOD bias of local lights, in mips. Each 1 halves their resolution.", -2, 7, 1});
    list.add(movingBias,
             {"lights.moving_bias", "LOD bias, in mips, that is added while a light moves.", 0, 4});
    list.add(
        unseenFrames,
        {"lights.unseen_frames",
         "Number of frames for which a light outside the view frustum keeps its maps.", 0, 1000});
  }
};

/// The cache key of a light: all that its texels depend on, apart from the casters. Its colour and
/// radius are not part of it.
struct LightBasis {
  glm::dvec3 position{0};
  glm::mat3 axes{1};
  std::uint32_t faces = 0;
  float tanHalfAngle = 1;
  float rangeMetres = 0;

  bool operator==(const LightBasis&) const = default;
};

/// `pointFaces` is gpu::kCubeFaces or gpu::kParaboloidFaces. The basis has 0 faces if `light` casts
/// no shadows.
LightBasis computeLightBasis(const LocalLight& light, std::uint32_t pointFaces);

struct TrackedLight {
  LightId id{};
  LightBasis basis;
  glm::vec4 sphere{0};  ///< Bounds its maps: the camera-relative centre, and the radius.
  bool isNew = false;
  bool moved = false;  ///< Its basis differs from the previous frame's, or it is new.
  int motion = 0;      ///< Counts up to 10 while it moves, and down again while it is still.
  int framesUnseen = 0;
  bool hasMaps = false;
  float lodBias = 0;
  float footprint = 0;  ///< log2 of the ideal face width in texels: 7 is one page.
};

class LightTracker {
 public:
  void update(const Frame& frame, const TrackerSettings& settings, std::uint32_t pointFaces);

  /// One for each of the world's slots.
  std::span<const TrackedLight> lights() const { return lights_; }

 private:
  std::vector<TrackedLight> lights_;
};

/// Returns the number of cells in a tile that is `texels` wide.
std::uint32_t getCellCount(int texels);

/// A quadtree buddy allocator of square tiles in square atlas pages. A free tile is split in four
/// until it has the requested width, and four free siblings are coalesced.
class TileAtlas {
 public:
  TileAtlas() = default;
  TileAtlas(int atlasPageTexels, std::uint32_t atlasPageCount);

  /// Returns the tile's first cell, or std::nullopt if no free tile is wide enough. `texels` must
  /// be a power of two.
  std::optional<std::uint32_t> allocate(int texels);
  void free(std::uint32_t firstCell, int texels);

  /// Returns the indices of the atlas pages that hold at least one tile.
  std::vector<std::uint32_t> usedAtlasPages() const;

 private:
  int atlasPageTexels_ = 0;
  std::uint32_t atlasPageCount_ = 0;
  std::map<int, std::set<std::uint32_t>> freeTiles_;  ///< Their first cells, by width.
};

struct AtlasCapacity {
  int atlasPageTexels = 0;  ///< No tile is wider.
  std::uint32_t atlasPages = 0;
  float load = 1;  ///< The fraction of the capacity to plan for. The rest allows for fragmentation.
  /// If true, a light whose faces are wider than an atlas page gets a page table in place of tiles.
  /// Each of its faces counts as one atlas page, which is reserved for its last mip.
  bool usesPageTables = false;

  bool operator==(const AtlasCapacity&) const = default;
};

struct TileAllocation {
  int texels = 0;  ///< The width of each tile, or 0 if the light has none.
  std::uint32_t faces = 0;
  std::array<std::uint32_t, gpu::kCubeFaces> firstCells{};
  bool paged = false;
  bool fresh = false;  ///< Its tiles were allocated in this frame, and hold no depths.
};

class TilePlanner {
 public:
  void planTiles(const Frame& frame, std::span<const TrackedLight> lights,
                 const AtlasCapacity& capacity);

  std::span<const TileAllocation> allocations() const { return allocations_; }
  const std::vector<std::uint32_t>& usedAtlasPages() const { return usedAtlasPages_; }
  /// The atlas pages in use, and one page for each face of a paged light.
  std::uint32_t getRequiredPageCount() const {
    return static_cast<std::uint32_t>(usedAtlasPages_.size()) + pagedFaceCount_;
  }

 private:
  std::uint32_t countCells(const TrackedLight& light, int coarsening) const;
  std::uint32_t getCellBudget() const;
  void chooseCoarsening(std::span<const TrackedLight> lights);
  std::vector<int> chooseWidths(const Frame& frame, std::span<const TrackedLight> lights);
  bool allocateTiles(std::span<const TrackedLight> lights, std::span<const int> widths);
  void release(TileAllocation& allocation);
  void releaseAll();

  AtlasCapacity capacity_;
  TileAtlas atlas_;
  int coarsening_ = 0;  ///< An LOD bias for every light, in quarters of a mip.
  std::uint32_t pagedFaceCount_ = 0;
  std::vector<TileAllocation> allocations_;
  std::vector<std::uint32_t> usedAtlasPages_;
};

}  // namespace vsm
