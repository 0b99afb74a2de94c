#include "15_compute_raster/chapter.hpp"

#include <regex>

#include "10_smrt/chapter.hpp"
#include "14_local_lights/chapter.hpp"
#include "15_compute_raster/clustered_shadows.hpp"
#include "common/app/technique_features.hpp"
#include "shaders/common/palette.h"

namespace vsm {
namespace {

class ClusteredTechnique : public TechniqueOf<ClusteredShadows>, public MeshPreparationFeature {
 public:
  using TechniqueOf::TechniqueOf;

  void prepareMeshes(const World& world) override { shadows->prepareMeshes(world); }
};

/// The MAP_BLOCK of the views that run the compute rasteriser again, which reads the maps from a
/// storage block.
constexpr const char* kRasteriserMaps = "04_page_table/map_storage_block.glsl";

DebugView describeOwnerView(const std::string& name, const std::string& summary, Legend legend) {
  legend.emplace_back(glm::vec3(0.6f), "not drawn in this frame");
  return {name,
          summary + " Turn cache.enabled off to see every page.",
          {{"VIEW", "15_compute_raster/view_" + name + ".glsl"}, {"MAP_BLOCK", kRasteriserMaps}},
          std::move(legend),
          "15_compute_raster/gather_owners.comp"};
}

/// Returns chapter 09's view `name`, with `gatherShader` to read the visible clusters instead of
/// chapter 09's draw commands.
DebugView describeClusterView(const std::string& name, const std::string& gatherShader) {
  const std::vector<DebugView> views = smrtChapter().views;
  DebugView view = *std::ranges::find(views, name, &DebugView::name);
  view.gatherShader = gatherShader;
  view.hooks["MAP_BLOCK"] = kRasteriserMaps;
  view.summary = std::regex_replace(view.summary, std::regex("meshlets"), "clusters");
  return view;
}

}  // namespace

Chapter computeRasterChapter() {
  return describeChapter<ClusteredTechnique>(
      {.name = "15_compute_raster",
       .summary = "Cluster LOD, occlusion culling and a compute rasteriser reduce the cost of "
                  "drawing pages.",
       .hooks = ClusteredShadows::getHooks(),
       .views = {describeOwnerView(
                     "clusters",
                     "The cluster nearest to the light in each pixel's shadow map texel.", {}),
                 describeOwnerView("detail",
                                   "The LOD of the cluster nearest to the light: how often its "
                                   "triangle count has been halved.",
                                   {{gpu::kRampStart, "never"},
                                    {gpu::kGreen, "3 times"},
                                    {gpu::kYellow, "6 or more"}}),
                 describeOwnerView("paths",
                                   "The rasteriser that drew the cluster nearest to the light.",
                                   {{gpu::kSkyBlue, "compute"}, {gpu::kOrange, "hardware"}}),
                 describeClusterView("draws", "15_compute_raster/gather_clusters.comp"),
                 describeClusterView("overdraw", "15_compute_raster/gather_overdraw.comp")},
       .variants = {{"", {}}, {"hardware", {"raster.path=hardware"}}},
       .previous = localLightsChapter,
       .extends = smrtChapter,
       .inheritsViews = true});
}

}  // namespace vsm
