// The passes of the local lights, apart from culling and drawing. Many worlds have no local lights,
// so each pass compiles its shader only when it first runs.
#pragma once

#include "14_local_lights/local_lights.hpp"

namespace vsm {

class LightGridBuilder {
 public:
  /// Finds the lights that may illuminate each cell of the screen. Marking, projection and shading
  /// iterate over this grid.
  void buildGrid(const Frame& frame, LocalLights& lights);

 private:
  gl::Program buildGrid_{"14_local_lights/build_grid.comp", {}, gl::Compile::OnFirstUse};
};

class LightMarker {
 public:
  explicit LightMarker(const gl::Hooks& hooks);

  /// Assigns each visible light an empty range of the page table, which covers its mips down to the
  /// finest that it can need.
  void layOutTables(const Frame& frame, LocalLights& lights, PageSystem& system);

  /// Marks the pages under the receivers, and those that `rayCount` rays will read around them.
  void markPixels(const Frame& frame, const LightMarkingSettings& settings, int rayCount,
                  LocalLights& lights, PageSystem& system);

  /// Appends the marked pages to the request list that the lights share with the sun. If they
  /// exceed the page budget that is left after the requests in `sunLoad`, the lights are first
  /// coarsened, a quarter of them at a time.
  void listRequests(const Frame& frame, const PoolLoad& sunLoad, LocalLights& lights,
                    PageSystem& system);

 private:
  gl::Program layOutTables_, markPixels_, requestPages_, listRequests_;
};

class LightPageUpdater {
 public:
  explicit LightPageUpdater(const gl::Hooks& hooks);

  /// Marks as dirty the pages that see a changed caster. Call it after allocation.
  void invalidatePages(const Frame& frame, const LocalLights& lights, PageSystem& system);

  /// Lists the dirty pages and tiles as viewports, lists their physical pages in `dirtyPages`, and
  /// clears their dirty layers.
  void clearDirtyViewports(const Frame& frame, LocalLights& lights, PageSystem& system,
                           DirtyPageList& dirtyPages);

 private:
  gl::StreamBuffer invalidations_{"invalidations for lights"};
  gl::Program invalidatePages_, listViewports_, clearViewports_;
};

class LightProjector {
 public:
  /// `hooks` must supply LIGHT_SHADOW.
  explicit LightProjector(const gl::Hooks& hooks);

  /// Writes the visibility of each pixel's lights into their masks. `maps` holds the lights'
  /// depths.
  void projectLights(const Frame& frame, LocalLights& lights, const gl::Bindable& maps);

 private:
  gl::Program project_;
};

}  // namespace vsm
