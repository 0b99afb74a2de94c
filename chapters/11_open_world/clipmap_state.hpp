// The page system that all lights and views share, and the clipmap of one directional light for one
// view: its description, and the state that persists between frames.
#pragma once

#include <array>

#include "10_smrt/smrt.hpp"
#include "common/world/environment.hpp"

namespace vsm {

/// One pool, one metadata array, one LRU list, one page table and one set of requests. The owner
/// key in a page's metadata says which light and view the page belongs to.
struct PageSystem final : gl::Bindable {
  /// Grows the pool to `pageCount` pages, and keeps every cached page.
  void grow(std::uint32_t pageCount) {
    pool.grow(static_cast<int>(pageCount));
    pages.grow(pageCount);
    hzb.reserve(pageCount);
  }

  /// Resizes the pool to `pageCount` pages. If the size changes, every page is freed.
  void resize(std::uint32_t pageCount) {
    pool.resize(static_cast<int>(pageCount));
    pages.resize(pageCount);
    hzb.reserve(pageCount);
  }

  /// Ensures that the page table and the page requests each have at least `entryCount` entries.
  void reserveTable(std::size_t entryCount) {
    pages.table().reserve(entryCount);
    requests.reserve(entryCount);
  }

  void bindTo(gl::Pass& pass) const override { pass.with(requests, pages, pool, hzb); }

  PageRequests requests;
  PhysicalPages pages;
  LayeredPool pool;
  PageHzb hzb;  ///< The min-max depth pyramid of the dynamic layer.
};

struct LevelFilterSettings {
  float minTexels = 2;
  float dynamicCasterMetres = 300;
  float grassMetres = 30;
  float treeMetres = 80;

  void declare(SettingList& list) {
    list.add(minTexels, {"lod.min_texels",
                         "Small-object culling: a level omits a caster whose mask gives a size of "
                         "fewer texels than this.",
                         0, 64, 4, 1});
    list.add(dynamicCasterMetres, {"movers.distance",
                                   "Distance in metres up to which distance-limited dynamic "
                                   "casters (kCastsNearby) cast shadows.",
                                   0, 100000, 100, 1000});
    list.add(grassMetres,
             {"wind.grass_distance",
              "Distance in metres up to which wind animates the shadows of grass.", 0, 100000, 0});
    list.add(treeMetres,
             {"wind.tree_distance",
              "Distance in metres up to which wind animates the shadows of trees.", 0, 100000, 30});
  }
};

struct BudgetSettings {
  int swapPages = 4;
  float milliseconds = 0;

  void declare(SettingList& list) {
    list.add(swapPages, {"budget.pages",
                         "Maximum number of pages redrawn per frame for LOD swaps; the others are "
                         "deferred. 0 is no limit.",
                         0, 1024});
    list.add(milliseconds,
             {"budget.ms",
              "GPU time budget of the main view's shadows, in milliseconds. The LOD bias rises "
              "while they exceed it. 0 is no limit. It is ignored with --frames.",
              0, 1000});
  }
};

/// A clipmap's identifier selects its state, its owner keys and its range of the page table.
constexpr std::uint32_t kMainClipmap = 0;
constexpr std::uint32_t kFirstPersonClipmap = 1;
constexpr std::uint32_t kSecondViewClipmap = 2;
constexpr std::uint32_t kMaxClipmaps = 4;

/// All that distinguishes one clipmap from another in a frame.
struct ClipmapDesc {
  /// Describes the main view's sun, without wind, translucent layer or prefiltering.
  ClipmapDesc(const Sun& sun, const SoftShadowSettings& settings);
  bool operator==(const ClipmapDesc&) const = default;

  /// Sets the light, and aligns the basis of every level with its direction.
  void setLight(const Sun& directionalLight);

  std::uint32_t id = kMainClipmap;
  Sun light;
  std::array<glm::dmat3, kLevelCount> worldFromLevel{};  ///< The light basis of each level.
  float lodBias = 0;
  std::uint32_t casterMask = ~0U;
  Wind wind;
  TranslucentLayer translucent;
  bool isCached = true;
  bool usesReceiverMasks = true;
  bool isPrefiltered = false;
  SmrtSettings smrt;
  BiasSettings bias;
  gl::ShaderInputs hookInputs;  ///< The inputs of the files in the chapter's hook table.
};

/// Returns a texel size threshold that admits every level that a receiver up to `metres` away
/// selects. It lies between the texel sizes of two levels, so it changes only when the set of
/// admitted levels does.
float getMaxTexelMetresWithin(float metres, const Frame& frame, const ClipmapSettings& clipmap);

/// Decides which casters each level draws, and in which levels plants are animated. A distance from
/// the eye is converted to a texel size once, for all pages, so no page depends on the camera's
/// position.
class LevelCasterFilter {
 public:
  /// `hasOptionalCasters` is true if any caster has a mask that excludes it from some levels.
  void update(const Frame& frame, const Wind& wind, const LevelFilterSettings& settings,
              const ClipmapSettings& clipmap, bool hasOptionalCasters);

  /// Returns the caster mask of a level whose texels are `texelMetres` wide.
  std::uint32_t getCasterMask(double texelMetres) const;

  /// Whether plants have moved since the last frame.
  bool windChanged() const { return windChanged_; }
  /// Whether the set of levels that animate plants has changed, which moves plants to another
  /// layer.
  bool animatedLevelsChanged() const { return animatedLevelsChanged_; }

  /// Adds the uniforms of wind_casters.glsl.
  void addHookInputs(gl::ShaderInputs& inputs) const;

 private:
  bool hasOptionalCasters_ = false;
  float minTexels_ = 0;
  float dynamicCasterTexelMetres_ = 0;
  glm::vec2 swayTexelMetres_{0};
  Wind wind_;
  bool windChanged_ = false;
  bool animatedLevelsChanged_ = false;
};

/// Spreads over several frames the invalidations caused by a swap between levels of detail. The
/// invalidation for a caster that is added, removed or moved is never deferred.
class DeferredInvalidation {
 public:
  /// Call it after PageCache::update(). It changes the invalidation boxes of swapped casters so
  /// that they mark their pages as deferred instead of dirty.
  void update(const World& world, const BudgetSettings& settings, std::uint32_t poolPages,
              PageCache& cache);

  bool mayHaveDeferredPages() const { return remainingFrameCount_ > 0; }
  std::uint32_t pagesPerFrame() const {
    return budgetPages_ > 0 ? budgetPages_ : gpu::kMaxPoolPages;
  }

 private:
  std::uint32_t budgetPages_ = 0;
  /// An upper bound on the frames until every deferred page has been redrawn.
  std::uint32_t remainingFrameCount_ = 0;
};

struct ClipmapState final : gl::Bindable {
  ClipmapState(const Frame& view, const ClipmapDesc& firstDesc);

  /// Runs the CPU's part of a frame: positions and uploads the levels, and collects the
  /// invalidations. `poolPages` is this clipmap's page budget. If `output` is null, the clipmap
  /// writes its visibility to a texture that it owns.
  void update(const Frame& view, const ClipmapDesc& newDesc, const SoftShadowSettings& settings,
              std::uint32_t poolPages, const gl::Texture* output);

  const gl::Texture& visibility() const { return *visibility_; }

  /// Binds everything except `frame`, so that a debug view can read the clipmap with another frame.
  void bindTo(gl::Pass& pass) const override {
    pass.with(maps, receivers, load, cache, masks, smrt, desc.hookInputs);
  }

  ClipmapDesc desc;
  Frame frame;  ///< The view's frame, with this clipmap's light as its sun.
  Clipmap maps;
  PageReceivers receivers;
  PoolLoad load;
  PageCache cache;
  ReceiverMasks masks;
  SmrtState smrt;
  LevelCasterFilter filter;
  DeferredInvalidation deferred;
  gl::Texture translucentVisibility;
  /// True from ClipmapSet's clearing of its requests until its next update().
  bool isSuspended = false;

 private:
  /// Returns true if any level differs from the last frame's.
  bool positionLevels();

  const gl::Texture* visibility_ = nullptr;
  gl::Texture ownVisibility_;
};

}  // namespace vsm
