// The data of the spot and point lights' shadows. Their pages lie in the same PageSystem as the
// sun's.
#pragma once

#include "11_open_world/clipmap_state.hpp"
#include "14_local_lights/light_maps.hpp"

namespace vsm {

struct LightMarkingSettings {
  int sampledLights = 0;

  void declare(SettingList& list) {
    list.add(sampledLights, {"lights.sampled",
                             "Stochastic marking: each pixel requests pages for about this many "
                             "lights, chosen in proportion to their brightness. The others fall "
                             "back to a coarser mip. 0 marks all lights.",
                             0, 16});
  }
};

struct LocalLightSettings {
  TrackerSettings tracker;
  LightMarkingSettings marking;
  int distantBudget = 64;

  void declare(SettingList& list) {
    list.include(tracker, marking);
    list.add(distantBudget, {"lights.distant_budget",
                             "Maximum number of distant lights that are redrawn in one frame. "
                             "Lights with empty tiles are always drawn.",
                             1, gpu::kMaxLights, 16, 256});
  }
};

/// The pages and tiles that are being redrawn, each with its light and face.
class ViewportLists {
 public:
  /// Advances the draw stamp. Call it once a frame, before any shader tests which lights overflowed
  /// the command lists.
  void beginFrame();
  /// Clears the lists, and reserves capacity for `pageCount` pages and for one tile on each face of
  /// every light.
  void reset(const Frame& frame, std::size_t pageCount);

  /// Writes each light's number of viewports into its report. It waits for the GPU.
  void countInto(std::span<LightReport> reports) const;

  const gl::Buffer& counts() const { return counts_; }
  void bindTo(gl::Pass& pass) const;

 private:
  std::uint32_t drawStamp_ = 1;
  gl::Buffer counts_{"viewport counts", sizeof(gpu::ViewportCounts)};
  gl::Buffer viewports_{"viewports"};
  gl::Buffer viewportsOfLights_{"viewports of lights"};
  gl::Buffer dirtyLights_{"dirty lights"};
  gl::Buffer overflowStamps_{"overflow stamps of lights"};
};

class LocalLights final : public gl::Bindable {
 public:
  /// The CPU's part of a frame of virtual maps. The lights share a budget of `poolPages` pages with
  /// the sun, and take their ray, bias and cache settings from `sun`.
  void update(const Frame& frame, const LocalLightSettings& settings, const SoftShadowSettings& sun,
              std::uint32_t poolPages, float extraLodBias, PageSystem& system);

  /// Updates only the lights' views and tiles. The classic atlas, which lies outside the page
  /// system, calls it in place of update().
  void updateMaps(const Frame& frame, const LightMaps::Options& options);

  /// Clears the lights' request bits, so that their pages can be evicted.
  void deactivate(PageSystem& system);

  /// Makes the next frame redraw every page and tile.
  void invalidateAll() { maps.invalidateAll(); }

  /// Allocates the light grid and the visibility masks for the frame's size and lights.
  void reserveScreenBuffers(const Frame& frame);

  /// False in a world without local lights, which then cost nothing.
  bool isActive() const { return isActive_; }
  /// The pages that the sun's budget must exclude: the atlas pages, and the last mip of each face
  /// of every paged light.
  std::uint32_t getReservedPageCount() const {
    return isActive_ ? maps.planner().getRequiredPageCount() : 0;
  }
  std::uint32_t poolPages() const { return poolPages_; }

  /// Returns one report for each slot. `tiledState` names the state of a light that has tiles. It
  /// waits for the GPU.
  std::vector<LightReport> readReports(const char* tiledState = "distant") const;

  /// With the page system, it is all that a shader needs to sample the lights' shadows.
  void bindTo(gl::Pass& pass) const override;

  LightMaps maps;
  ViewportLists viewports;
  gl::Buffer nearestDepths{"nearest depths of lights"};
  SmrtSettings smrt;
  BiasSettings bias;
  MarkingSettings marking;

 private:
  bool isActive_ = false;
  bool hasPages_ = false;
  std::uint32_t poolPages_ = 0;
  std::uint32_t gridSlots_ = 0;
  gl::Buffer grid_{"light grid"};
  gl::Buffer tables_{"light tables"};
  gl::Buffer markedPages_{"marked pages of lights"};
  gl::Buffer totals_{"totals of marked pages", sizeof(gpu::LightRequestTotals)};
  gl::Buffer atlasPages_{"atlas pages in use"};
  gl::Texture masks_;  ///< 8 bytes a pixel: 4 bits of visibility for each of 16 lights.
};

}  // namespace vsm
