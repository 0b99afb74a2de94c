// What follows from every light and view sharing one page system, one culler and one rasteriser.
#include <set>

#include "11_open_world/open_world_shadows.hpp"
#include "16_complete_vsm/complete_shadows.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/model.hpp"
#include "tests/support/invariants.hpp"
#include "tests/support/studio.hpp"
#include "tests/support/view_fixture.hpp"

namespace vsm::test {
namespace {

using Counters = std::map<std::string, std::uint64_t>;

/// One renderer over a wide floor. The frame number stays 0, so every frame has the same noise.
template <class Shadows>
struct PageSystemFixture {
  PageSystemFixture() {
    Model model;
    addGround(scene, model, 200);
    model.place(scene.world);
    sun.direction = scene.sunDirection;
    settings.pool.pages = 96;
    settings.marking.coarsePages = false;
    settings.allocation.maxPoolLodBias = 0;  // so that the same camera requests the same pages
  }

  /// Looks straight down on 8 x 8 m around (x, 0, z), for which the sun needs about 20 pages. A
  /// second view shares the commit of the main view before it.
  Counters renderView(double x = 0, double z = 0, bool isSecondView = false) {
    if (!isSecondView) scene.world.commit();
    const Camera camera{.eye = {x, 4, z}, .target = {x, 0, z}, .fovDegrees = 90};
    view.beginFrame(scene, {camera, sun, {256, 256}});
    shadows.render(view.frame, {.isSecondView = isSecondView, .isRepeatable = true}, settings,
                   view.visibility);
    profiler.endFrame();
    EXPECT_EQ(findBrokenInvariant(shadows.clipmaps(), shadows.pageSystem()), "");
    return profiler.takeAllReports().back().counts;
  }

  /// Returns the indices of the physical pages whose metadata passes `predicate`.
  std::set<std::uint32_t> findPages(bool (*predicate)(const gpu::PhysicalPageMetadata&)) const {
    const PhysicalPages& pages = shadows.pageSystem().pages;
    const auto metadata = pages.metadata().read<gpu::PhysicalPageMetadata>(pages.pageCount());
    std::set<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < metadata.size(); ++index) {
      if (predicate(metadata[index])) indices.insert(index);
    }
    return indices;
  }

  Scene scene;
  Sun sun;
  gl::Profiler profiler;
  ViewFixture view{scene.world, profiler};
  typename Shadows::Settings settings;
  Shadows shadows;
};

bool isMainViewPage(const gpu::PhysicalPageMetadata& page) { return page.owner < kLevelCount; }
bool isLightPage(const gpu::PhysicalPageMetadata& page) { return gpu::isLightOwner(page.owner); }
bool isRequestedLightPage(const gpu::PhysicalPageMetadata& page) {
  return isLightPage(page) && page.age == 0;
}

template <class Shadows>
void expectSecondViewToKeepMainPages() {
  PageSystemFixture<Shadows> fixture;
  fixture.settings.openWorld.extraPages = 32;
  Model box;
  box[MaterialId{0}].box({-1, 1, -1}, {1, 1.1f, 1});
  box.place(fixture.scene.world);

  // The pages at x = 20 become idle, and the oldest in the pool.
  fixture.renderView(20);
  fixture.renderView(0);
  const Visibility expected = readVisibility(fixture.view.visibility);
  const std::set<std::uint32_t> mainPages = fixture.findPages(isMainViewPage);
  ASSERT_GE(mainPages.size(), 16U);
  EXPECT_EQ(fixture.shadows.pageSystem().pool.pageCount(), 96U);

  std::uint64_t evictedCount = 0;
  for (int step = 1; step <= 12; ++step) {
    evictedCount += fixture.renderView(0, 10 * step, true).at("pages_evicted");
    EXPECT_EQ(fixture.shadows.pageSystem().pool.pageCount(), 96U + 32U);
    EXPECT_EQ(fixture.renderView(0).at("pages_drawn"), 0U) << "step " << step;
    ASSERT_EQ(fixture.findPages(isMainViewPage), mainPages) << "step " << step;
  }
  EXPECT_GT(evictedCount, 0U) << "the second view must have filled the pool";
  EXPECT_TRUE(readVisibility(fixture.view.visibility) == expected) << "growth must keep the texels";
  EXPECT_EQ(fixture.renderView(20).at("pages_drawn"), 0U);
}

TEST(OnePool, ANewRoamingSecondViewCostsTheMainViewNoPageInChapter11) {
  expectSecondViewToKeepMainPages<OpenWorldShadows>();
}

TEST(OnePool, ANewRoamingSecondViewCostsTheMainViewNoPageInChapter16) {
  expectSecondViewToKeepMainPages<CompleteShadows>();
}

bool isFurtherClipmapPage(const gpu::PhysicalPageMetadata& page) {
  return page.owner >= kLevelCount && page.owner < kMaxClipmaps * kLevelCount;
}

TEST(OnePool, AClosedSecondViewReleasesItsPagesAndRequestsThemWhenReopened) {
  PageSystemFixture<CompleteShadows> fixture;
  fixture.settings.allocation.maxAge = 2;
  fixture.renderView();
  const std::uint64_t requestedCount = fixture.renderView(0, 30, true).at("pages_requested");
  EXPECT_EQ(fixture.findPages(isFurtherClipmapPage).size(), requestedCount);

  for (int step = 0; step < 5; ++step) fixture.renderView(0.1 * step);
  EXPECT_TRUE(fixture.findPages(isFurtherClipmapPage).empty());
  EXPECT_EQ(fixture.renderView(0, 30, true).at("pages_drawn"), requestedCount);
}

TEST(OnePool, ASecondViewDoesNotShortenTheMaximumAge) {
  PageSystemFixture<OpenWorldShadows> fixture;
  fixture.settings.allocation.maxAge = 4;
  fixture.renderView(20);
  for (int frame = 0; frame < 4; ++frame) {
    fixture.renderView(0, 30, true);
    fixture.renderView(0);
  }
  EXPECT_EQ(fixture.renderView(20).at("pages_new"), 0U);
}

TEST(OnePool, ASecondViewKeepsItsIdlePagesWithinItsBudget) {
  PageSystemFixture<CompleteShadows> fixture;
  fixture.settings.openWorld.extraPages = 128;
  fixture.renderView();
  fixture.renderView(0, 30, true);
  for (int step = 1; step <= 16; ++step) {
    fixture.renderView(10 * step);
    fixture.renderView(0, 30, true);
  }

  // The pool is full, and the main view's idle pages are older than the second view's.
  fixture.renderView(160);
  fixture.renderView(0, 60, true);
  EXPECT_GT(fixture.renderView(170).at("pages_evicted"), 0U);
  EXPECT_EQ(fixture.renderView(0, 30, true).at("pages_new"), 0U);
}

// Rasterisers may differ over an edge that runs exactly through a row of texel centres, so these
// positions are not round numbers.
constexpr LocalLight kPagedLight{
    .position = {1.5371, 2.9863, 0.0213}, .rangeMetres = 9, .radiusMetres = 0.05f};
constexpr LocalLight kDistantLight{.position = {-1.9713, 0.3871, 2.0137}, .rangeMetres = 0.7f};

TEST(OnePool, RemovingAllLightsReturnsTheirPagesToTheSun) {
  PageSystemFixture<CompleteShadows> fixture;
  Lights& lights = fixture.scene.world.lights();
  const std::array ids{lights.add(kPagedLight), lights.add(kDistantLight)};
  fixture.renderView();
  const PoolLoad& sunLoad = fixture.shadows.clipmaps().find(kMainClipmap)->load;
  EXPECT_LT(sunLoad.pageBudget(), 96U);
  EXPECT_FALSE(fixture.findPages(isRequestedLightPage).empty());

  for (const LightId id : ids) lights.remove(id);
  fixture.renderView();
  EXPECT_EQ(sunLoad.pageBudget(), 96U);
  EXPECT_TRUE(fixture.findPages(isRequestedLightPage).empty());

  for (int step = 1; step <= 12; ++step)
    EXPECT_EQ(fixture.renderView(10 * step).at("pages_unserved"), 0U);
  EXPECT_TRUE(fixture.findPages(isLightPage).empty());
  EXPECT_EQ(fixture.findPages(isMainViewPage).size(), 96U);
}

/// A dense sphere under a paged light, and a small caster under a distant one. The sun is below the
/// floor and requests no page, so the counters are the local lights' alone.
struct LightClusterFixture : PageSystemFixture<CompleteShadows> {
  LightClusterFixture() {
    sun.direction = glm::normalize(glm::dvec3(0, -1, 0.02));
    settings.pool.pages = 256;
    settings.clusters.errorTexels = 0;

    MeshBuilder sphere;
    sphere.ellipsoid({0, 1, 0}, glm::vec3(0.5f), 128);
    scene.world.add({scene.world.addMesh(sphere.mesh)});
    addSquare({-1.9f, 0.2f, 2}, 0.06f);
    scene.world.lights().add(kPagedLight);
    scene.world.lights().add(kDistantLight);
  }

  /// Adds a horizontal square caster.
  InstanceId addSquare(glm::vec3 centre, float halfWidth) {
    const glm::vec3 x(halfWidth, 0, 0);
    const glm::vec3 z(0, 0, halfWidth);
    MeshBuilder square;
    square.quad(centre - x + z, centre + x + z, centre + x - z, centre - x - z);
    return scene.world.add({scene.world.addMesh(square.mesh)});
  }

  Counters renderLights() {
    Counters counts = renderView();
    EXPECT_EQ(counts.at("pages_requested"), counts.at("light_pages_requested"));
    EXPECT_GT(counts.at("light_pages_drawn"), 0U);
    EXPECT_EQ(counts.at("pages_deferred"), 0U);
    images = view.readLightVisibilities(shadows, CompleteShadows::getLocalLightHooks());
    return counts;
  }

  std::vector<Visibility> images;  ///< Of each light, from the last renderLights().
};

testing::AssertionResult compareLightImages(const std::vector<Visibility>& actual,
                                            const std::vector<Visibility>& expected) {
  for (std::size_t slot = 0; slot < expected.size(); ++slot) {
    if (testing::AssertionResult same = samePicture(actual.at(slot), expected[slot]); !same)
      return same << " for light " << slot;
  }
  return testing::AssertionSuccess();
}

TEST(LightClusters, ALodErrorAboveZeroDrawsFewerTriangles) {
  LightClusterFixture fixture;
  const std::uint64_t fullCount = fixture.renderLights().at("triangles_drawn");
  const Visibility exact = fixture.images.front();
  EXPECT_STREQ(fixture.shadows.lights().readReports().at(0).state, "paged");
  EXPECT_STREQ(fixture.shadows.lights().readReports().at(1).state, "distant");

  fixture.settings.clusters.errorTexels = 0.25f;
  EXPECT_LT(fixture.renderLights().at("triangles_drawn"), fullCount / 2);
  EXPECT_LT(meanDifference(fixture.images.front(), exact), 0.002);
}

TEST(LightClusters, OcclusionCullingLeavesTheImageUnchanged) {
  LightClusterFixture culled;
  LightClusterFixture unculled;
  unculled.settings.clusters.occlusion = false;
  InstanceId occluder{};
  for (LightClusterFixture* fixture : {&culled, &unculled}) {
    fixture->settings.cache.skipOccluded = false;
    occluder = fixture->addSquare({0.9f, 2.2f, 0}, 0.7f);  // between the light and the sphere
    fixture->renderLights();
    fixture->addSquare({-0.6f, 0.3f, 0}, 0.5f);  // it invalidates the sphere's pages
  }
  const Counters counts = culled.renderLights();
  EXPECT_GT(counts.at("clusters_hidden"), 0U);
  EXPECT_LT(counts.at("triangles_drawn"), unculled.renderLights().at("triangles_drawn"));
  EXPECT_TRUE(compareLightImages(culled.images, unculled.images));

  // The last HZB still occludes the sphere, so only the post pass can draw it.
  const std::vector<Visibility> occludedImages = culled.images;
  for (LightClusterFixture* fixture : {&culled, &unculled}) {
    fixture->scene.world.remove(occluder);
    fixture->renderLights();
  }
  EXPECT_TRUE(compareLightImages(culled.images, unculled.images));
  EXPECT_FALSE(compareLightImages(culled.images, occludedImages));
}

TEST(LightClusters, EveryRasterPathGivesTheSameImage) {
  LightClusterFixture fixture;
  fixture.settings.cache.enabled = false;
  fixture.settings.paths.path = RasterPath::Compute;
  EXPECT_GT(fixture.renderLights().at("clusters_compute"), 0U);
  const std::vector<Visibility> expected = fixture.images;

  for (const RasterPath path :
       {RasterPath::Hardware, RasterPath::Scratch, RasterPath::Mixed, RasterPath::Auto}) {
    SCOPED_TRACE("RasterPath " + std::to_string(static_cast<int>(path)));
    fixture.settings.paths.path = path;
    const Counters counts = fixture.renderLights();
    if (path == RasterPath::Hardware || path == RasterPath::Scratch) {
      EXPECT_GT(counts.at("clusters_hardware"), 0U);
    }
    EXPECT_TRUE(compareLightImages(fixture.images, expected));
  }
}

TEST(LightClusters, OverflowOfTheWorkListsGivesTheSameImage) {
  LightClusterFixture fixture;
  fixture.settings.cache.enabled = false;
  fixture.settings.paths.path = RasterPath::Compute;
  fixture.settings.paths.smallTexels = 0;  // every triangle is binned
  ASSERT_GT(fixture.renderLights().at("clusters_compute"), 10U);
  const std::vector<Visibility> expected = fixture.images;

  fixture.shadows.work().limit(~0U, 200);
  fixture.renderLights();
  EXPECT_TRUE(compareLightImages(fixture.images, expected)) << "the bins overflow";

  fixture.shadows.work().limit(10, ~0U);
  EXPECT_LE(fixture.renderLights().at("clusters_compute"), 10U);
  EXPECT_TRUE(compareLightImages(fixture.images, expected)) << "the visible clusters overflow";

  fixture.settings.paths.path = RasterPath::Hardware;
  EXPECT_LE(fixture.renderLights().at("clusters_hardware"), 10U);
  EXPECT_TRUE(compareLightImages(fixture.images, expected)) << "the same on the hardware path";
}

}  // namespace
}  // namespace vsm::test
