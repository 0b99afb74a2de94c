// Chapter 15's technique: chapter 10's image, from far fewer triangles and passes.
#pragma once

#include "15_compute_raster/cluster_culler.hpp"
#include "15_compute_raster/cluster_rasteriser.hpp"
#include "15_compute_raster/fused_page_passes.hpp"
#include "15_compute_raster/tiled_projector.hpp"

namespace vsm {

class ClusteredShadows {
 public:
  struct Settings : SoftShadowSettings {
    ClusterSettings clusters;
    PathSettings paths;
    ClassificationSettings classification;

    void declare(SettingList& list) {
      SoftShadowSettings::declare(list);
      list.include(clusters, paths, classification);
    }
  };

  struct BreakIt {
    bool postPass = false;
    bool lodBias = false;

    void declare(SettingList& list) {
      list.add(postPass, {"break.second_round",
                          "Skip the post pass of occlusion culling, so that clusters occluded in a "
                          "page's previous HZB are never drawn."});
      list.add(lodBias, {"break.lod_bias", "The normal bias does not grow with lod.error."});
    }
  };
  BreakIt broken;

  /// Builds the cluster hierarchies of new meshes, with no OpenGL call.
  void prepareMeshes(const World& world) { scene_.clusters.prepareMeshes(world); }

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  /// Valid after the first render().
  const Maps& maps() const { return clipmap_->maps; }
  const PageSystem& pageSystem() const { return system_; }
  WorkLists& work() { return work_; }
  void bindTo(gl::Pass& pass) const;

 private:
  /// The CPU's part of the frame.
  ClipmapState& update(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  // The data, which the passes take as arguments.
  std::unique_ptr<ClipmapState> clipmap_;
  ConvergenceDetector convergence_;
  SettingsVersion<Settings> settingsVersion_;
  PageSystem system_;
  DirtyPageList dirtyPages_;
  ClusterScene scene_;
  RasterConfig rasterConfig_;
  WorkLists work_;
  ScreenTileList screenTiles_;

  // The passes, in the order of the frame.
  PoolLoadController loadController_;
  FusedPageMarker marker_{getHooks()};
  PageInvalidator invalidator_{getHooks()};
  FusedPageAllocator allocator_{getHooks()};
  FusedPageClearer clearer_{getHooks()};
  ReceiverMaskBuilder maskBuilder_{getHooks()};
  ClusterCuller culler_{ShadowViewKind{getHooks()}};
  ClusterRasteriser rasteriser_{ShadowViewKind{getHooks()}};
  TiledProjector projector_{getHooks()};
};

}  // namespace vsm
