// The clipmaps of an open world: which ones a frame needs, and how they divide the pool.
#pragma once

#include <functional>
#include <memory>

#include "11_open_world/clipmap_state.hpp"

namespace vsm {

struct TranslucentSettings {
  bool mark = true;

  void declare(SettingList& list) {
    list.add(mark, {"marking.glass",
                    "Translucent surfaces, such as water and glass, request their own pages."});
  }
};

/// A distant forest has detail smaller than a pixel, so its shadows alias as the camera moves.
/// Depth cannot be filtered, but its moments can. That trades accuracy for temporal stability, and
/// the history makes the image depend on earlier frames, so prefiltering is disabled by default.
struct PrefilterSettings {
  float metres = 0;
  float history = 0.87f;

  void declare(SettingList& list) {
    list.add(metres, {"prefilter.distance",
                      "Distance in metres beyond which shadows are computed from blurred depth "
                      "moments. 0 disables prefiltering.",
                      0, 100000});
    list.add(
        history,
        {"prefilter.history",
         "Weight of the previous frame in the temporal filter of prefiltered shadows.", 0, 0.98});
  }
};

struct OpenWorldSettings {
  LevelFilterSettings rules;
  BudgetSettings budget;
  TranslucentSettings translucent;
  PrefilterSettings prefilter;
  int extraPages = 384;
  bool firstPersonClipmap = true;

  void declare(SettingList& list) {
    list.include(rules, budget, translucent, prefilter);
    list.add(extraPages,
             {"pool.extra_pages",
              "Pages added to the pool for each further clipmap: those of the second view, the "
              "first-person casters and the moon. It is also the page budget of each.",
              16, gpu::kMaxPoolPages, 128, 768});
    list.add(firstPersonClipmap, {"first_person.clipmap",
                                  "Draws first-person casters into a separate clipmap, so that "
                                  "they do not invalidate the main clipmap's pages."});
  }
};

/// Counts the optional and the first-person casters, so that a world without any skips the work
/// that they need.
class CasterTypeCounts {
 public:
  void update(const World& world);

  /// Whether any caster has a mask that excludes it from some levels.
  bool hasOptional() const { return optionalCount_ > 0; }
  bool hasFirstPerson() const { return firstPersonCount_ > 0; }

 private:
  void addInstance(const std::optional<Instance>& instance, int increment);

  std::optional<std::uint64_t> lastCommitCount_;
  int optionalCount_ = 0;
  int firstPersonCount_ = 0;
};

/// Owns the state of every clipmap. Iteration visits the clipmaps of the current call of render().
/// The view's own clipmap comes last, so the lists that are refilled for each clipmap end the frame
/// with its contents, which the debug views read.
class ClipmapSet {
 public:
  /// Describes the clipmaps that the sun needs for a view, with the view's own last.
  std::vector<ClipmapDesc> describeSun(const Frame& view, const Environment& environment,
                                       const SoftShadowSettings& settings,
                                       const OpenWorldSettings& openWorld, float extraLodBias);

  /// Creates the state of any new clipmap, and sizes the pool: `pool.pages` pages for the main
  /// clipmap and `pool.extra_pages` for each further one. Adding a clipmap grows the pool and keeps
  /// the cached pages.
  void resizePool(const Frame& view, std::span<const ClipmapDesc> descs, const PoolSettings& pool,
                  const OpenWorldSettings& openWorld, PageSystem& system);

  /// Runs the CPU's part of each clipmap's frame. Call it after resizePool(). `reservedPages` is
  /// subtracted from the main clipmap's page budget. The last clipmap in `descs` writes to
  /// `visibility`.
  void update(const Frame& view, std::span<const ClipmapDesc> descs,
              const SoftShadowSettings& settings, const OpenWorldSettings& openWorld,
              std::uint32_t reservedPages, const gl::Texture& visibility, PageSystem& system);

  /// Returns `settings` for the shared allocator. It ages every page once per view, so with a
  /// second
  /// view the maximum age doubles, and still means the same number of frames.
  AllocationSettings adjustForViewCount(AllocationSettings settings) const;

  /// Makes every clipmap's next frame redraw all its pages.
  void invalidateAll();

  auto begin() const { return active_.begin(); }
  auto end() const { return active_.end(); }

  /// Returns null if no frame has described clipmap `id` yet.
  const ClipmapState* find(std::uint32_t id) const { return states_.at(id).get(); }
  /// Returns null unless the current call of render() describes clipmap `id`.
  const ClipmapState* findActive(std::uint32_t id) const;
  /// Whether any further clipmap is in use, in this view or another.
  bool hasFurtherClipmaps() const;
  /// The sum of the further clipmaps' page budgets.
  std::uint32_t totalFurtherPageCount() const { return furtherCount_ * furtherPageCount_; }
  /// The main clipmap's page budget.
  std::uint32_t mainPageCount() const { return mainPageCount_; }

  /// Returns the sun's visibility on the main view's translucent layer, or null if the frame has no
  /// such layer.
  const gl::Texture* getTranslucentVisibility() const;

  /// Binds the main clipmap.
  void bindTo(gl::Pass& pass) const;

 private:
  void suspendUnusedClipmaps(PageSystem& system);

  CasterTypeCounts casterTypes_;
  std::array<std::unique_ptr<ClipmapState>, kMaxClipmaps> states_;
  std::vector<std::reference_wrapper<ClipmapState>> active_;
  std::uint32_t furtherCount_ = 0;
  int poolSetting_ = 0;
  bool secondViewWasDrawn_ = false;  ///< Since the last frame of the main view.
  std::uint32_t mainPageCount_ = 0;
  std::uint32_t furtherPageCount_ = 0;  ///< The page budget of each further clipmap.
};

/// Dynamic resolution for shadows. The LOD bias rises while their GPU time exceeds `budget.ms`, and
/// falls while it is below 80% of that.
class DynamicResolutionController {
 public:
  /// Starts timing the main view's shadows, and returns the LOD bias to add. A frame's GPU time
  /// becomes available a few frames later.
  float beginFrame(const Environment& environment, const BudgetSettings& settings);
  void endFrame(const Frame& frame);

  /// Returns the LOD bias that follows `bias` after a frame that took `load` times its budget.
  static float computeNextBias(float bias, double load);

 private:
  float lodBias_ = 0;
  float budgetMilliseconds_ = 0;
  std::optional<gl::Profiler> profiler_;
  std::unique_ptr<gl::Profiler::Scope> timer_;
};

}  // namespace vsm
