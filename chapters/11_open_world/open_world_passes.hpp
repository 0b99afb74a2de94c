// The passes that an open world adds to chapter 10's frame. Most scenes need few of them, so each
// returns early unless its clipmap requires it, and compiles its shader on first use.
#pragma once

#include "11_open_world/clipmap_set.hpp"
#include "11_open_world/clipmap_state.hpp"

namespace vsm {

class WindInvalidator {
 public:
  explicit WindInvalidator(const gl::Hooks& hooks);

  /// Marks the dynamic layer as dirty wherever the wind has moved a plant.
  void invalidateWindPages(const ClipmapState& clipmap, PageSystem& system);

 private:
  gl::Program invalidate_;
};

class DeferredPageScheduler {
 public:
  explicit DeferredPageScheduler(const gl::Hooks& hooks);

  /// Marks as many deferred pages dirty as `budget.pages` allows. Call it before invalidation.
  void releasePages(const ClipmapState& clipmap, PageSystem& system);
  /// Counts the requested pages that are still deferred, in `pages_deferred`. Call it after
  /// drawing.
  void countPages(const ClipmapState& clipmap, const PageSystem& system);

 private:
  gl::Program release_, count_;
};

/// Translucent surfaces are not in the opaque depth buffer, so opaque marking does not request
/// their pages. They have a separate depth buffer, on which marking and tracing also run.
class TranslucentReceivers {
 public:
  explicit TranslucentReceivers(const gl::Hooks& hooks);

  /// Adds the translucent layer's pixels to the receivers that the opaque surfaces have marked.
  void markPixels(ClipmapState& clipmap, const TranslucentSettings& settings);
  /// Writes the clipmap's translucentVisibility.
  void project(ClipmapState& clipmap, const PageSystem& system);

 private:
  gl::Program findReceivers_, project_;
};

class PagePrioritiser {
 public:
  explicit PagePrioritiser(const gl::Hooks& hooks);

  /// Makes the further clipmaps' unrequested pages the first to be evicted. The main view can then
  /// lose a page only while it holds more than `pool.pages`. Call it before allocation.
  void demoteFurtherClipmaps(const Frame& frame, const ClipmapSet& clipmaps, PageSystem& system);

 private:
  gl::Program demote_;
};

class FirstPersonShadows {
 public:
  /// Stores the minimum of `visibility` and the first-person clipmap's visibility, if the frame has
  /// that clipmap. Call it after projection.
  void combineVisibility(const ClipmapSet& clipmaps, const gl::Texture& visibility);

 private:
  gl::Program combine_{"11_open_world/combine_visibility.comp", {}, gl::Compile::OnFirstUse};
};

/// The moments of the pool's distant pages, and each clipmap's history of prefiltered visibility.
struct PrefilterState {
  struct History {
    std::optional<Camera> camera;  ///< The previous frame's camera. Empty without a history.
    gl::Texture previous, next;
  };

  /// Call it once for each frame of the main view. It frees the textures while prefiltering is
  /// disabled.
  void update(const Frame& frame, const PrefilterSettings& newSettings,
              const ClipmapSettings& clipmap, const PagePool& pool);
  void bindTo(gl::Pass& pass) const;

  PrefilterSettings settings;
  float minTexelMetres = 0;  ///< Levels with at least this texel size have moments.
  gl::Texture moments;
  gl::Buffer neighbourhoods{"prefilter neighbour masks"};
  std::array<History, kMaxClipmaps> histories;
};

class Prefilter {
 public:
  explicit Prefilter(const gl::Hooks& hooks);

  /// Updates the moments of the distant pages that have changed, and blends the prefiltered
  /// visibility over the traced one. Call it after projection.
  void apply(const ClipmapState& clipmap, const PageSystem& system, PrefilterState& state);

 private:
  void blendVisibility(const ClipmapState& clipmap, const PageSystem& system,
                       PrefilterState& state);

  gl::Program filterPages_, blend_;
};

}  // namespace vsm
