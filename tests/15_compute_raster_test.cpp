// Chapter 15's frame, held against chapter 10's and against itself with each mechanism off.
#include "10_smrt/chapter.hpp"
#include "15_compute_raster/chapter.hpp"
#include "15_compute_raster/clustered_shadows.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/random.hpp"
#include "shaders/08_caching/cache.h"
#include "tests/support/bench.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

class EveryPath : public testing::TestWithParam<std::string> {};

TEST_P(EveryPath, DrawsChapterTensHardShadow) {
  Studio simple(smrtChapter, buildSampler, {"sun.angle=0"}, {320, 180});
  Studio fast(computeRasterChapter, buildSampler,
              {"sun.angle=0", "lod.error=0", "raster.path=" + GetParam()}, {320, 180});
  for (int frame = 0; frame < 3; ++frame) {
    simple.draw();
    const auto counts = fast.draw();
    EXPECT_TRUE(samePicture(simple.visibility(), fast.visibility())) << "frame " << frame;
    EXPECT_GT(counts.at(GetParam() == "compute" ? "clusters_compute" : "clusters_hardware"), 0U);
  }
}

INSTANTIATE_TEST_SUITE_P(Raster, EveryPath,
                         testing::Values("compute", "hardware", "scratch", "mixed"),
                         [](const auto& test) { return test.param; });

/// One renderer over a floor, with its pool open to inspection.
class ClusterTest : public Bench {
 protected:
  void SetUp() override {
    settings.pool.pages = 64;
    settings.marking.coarsePages = false;
    settings.paths.path = RasterPath::Compute;
  }

  std::map<std::string, std::uint64_t> draw(ClusteredShadows& with) {
    beginFrame({0, 4, 0}, {256, 256});
    with.render(frame, settings, visibility);
    return endFrame();
  }

  /// The texels of the dynamic layer's requested pages, by their virtual page.
  static std::map<VirtualPage, std::vector<std::uint32_t>> pagesOf(const ClusteredShadows& from) {
    PoolTexels pool(from.pageSystem().pool.dynamicLayer());
    std::map<VirtualPage, std::vector<std::uint32_t>> pages;
    for (std::uint32_t physical = 0;
         const gpu::PhysicalPageMetadata& page :
         from.pageSystem().pages.metadata().read<gpu::PhysicalPageMetadata>(64)) {
      for (int i = 0; page.owner != gpu::kNoOwner && page.age == 0 && i < 128 * 128; ++i)
        pages[{page.owner, page.virtualPage.x, page.virtualPage.y}].push_back(
            pool.at(physical, i % 128, i / 128));
      ++physical;
    }
    return pages;
  }

  /// WorkLists does not expose its buffers, so this reads the one that it binds to the block Work.
  gpu::WorkCounts readWorkCounts() {
    gl::Program program("15_compute_raster/cull_blocks.comp", ClusteredShadows::getHooks());
    gl::Pass pass = program.use();
    GLint buffer = 0;
    for (const gl::Interface::Input& input : pass.with(shadows.work()).programInterface().inputs) {
      if (input.name == "Work")
        glGetIntegeri_v(GL_SHADER_STORAGE_BUFFER_BINDING, input.slot, &buffer);
    }
    gpu::WorkCounts counts{};
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // culling -> this read
    glGetNamedBufferSubData(buffer, 0, sizeof counts, &counts);
    return counts;
  }

  /// A roof 40 m wide. A third of its corners lie on the centres of texels, and so do many edges.
  void addRoofOfTriangles(int cells, float height) {
    Random random(5);
    MeshBuilder roof;
    roof.sheet({cells, cells},
               [](glm::vec2 uv) { return glm::vec3(40 * uv.x - 20, 0, 40 * uv.y - 20); });
    for (Vertex& vertex : roof.mesh.vertices) {
      vertex.position += random.inBox(glm::vec3(-12), glm::vec3(12)) / static_cast<float>(cells);
      if (random.below(3) == 0)
        vertex.position = (glm::floor(vertex.position / 0.02f) + 0.5f) * 0.02f;
      vertex.position.y = height + 0.1f * vertex.position.y;
    }
    world.add({world.addMesh(roof.mesh), world.addMaterial({})});
  }

  ClusteredShadows::Settings settings;
  ClusteredShadows shadows;
};

TEST_F(ClusterTest, NoTexelFallsBetweenTrianglesAtAnyDetail) {
  addRoofOfTriangles(220, 6);
  std::uint64_t triangles = ~0U;
  for (const float error : {0.0f, 0.5f, 8.0f}) {
    settings.clusters.errorTexels = error;
    const std::uint64_t drawn = draw(shadows).at("triangles_drawn");
    EXPECT_LT(drawn, std::exchange(triangles, drawn));
    const auto pages = pagesOf(shadows);
    ASSERT_GE(pages.size(), 16U);
    for (const auto& [page, texels] : pages)
      EXPECT_EQ(std::ranges::count(texels, gpu::kEmptyDepth), 0) << error;
  }
}

TEST_F(ClusterTest, NoTexelFallsBetweenTheTwoRasterisers) {
  settings.paths.path = RasterPath::Mixed;
  settings.clusters.errorTexels = 0;
  // For one of these roofs, the clusters are about as large as the rule's limit. Which one depends
  // on meshoptimizer's version.
  std::uint64_t bestMix = 0;
  for (const int side : {360, 330, 390}) {
    addRoofOfTriangles(side, 6);
    const auto counts = draw(shadows);
    for (const auto& [page, texels] : pagesOf(shadows))
      EXPECT_EQ(std::ranges::count(texels, gpu::kEmptyDepth), 0);
    bestMix =
        std::max(bestMix, std::min(counts.at("clusters_compute"), counts.at("clusters_hardware")));
    world.remove(InstanceId(world.instances().size() - 1));
  }
  EXPECT_GT(bestMix, 30U);
}

TEST_F(ClusterTest, ThreadsTilesAndFullListsAllDrawTheSameTexels) {
  addRoofOfTriangles(60, 6);
  addSheet({-3e3, -3e3}, {1.3, 3e3}, 6, 0.2);
  addSheet({-2, -2}, {3, 1}, 8, 0.1,
           {.mode = AlphaMode::Masked, .alpha = {{3, 2}, {255, 0, 90, 20, 200, 255}}});
  settings.cache.enabled = false;
  settings.paths.smallTexels = 0;
  draw(shadows);
  const auto byTiles = pagesOf(shadows);

  const auto texelsUnlike = [&] {
    const auto pages = pagesOf(shadows);
    int unlike = 0;
    for (const auto& [page, texels] : byTiles) {
      for (std::size_t i = 0; i < texels.size(); ++i)
        unlike += pages.at(page)[i] != texels[i] ? 1 : 0;
    }
    return unlike;
  };
  shadows.work().limit(~0U, 200);  // bins of a few triangles
  draw(shadows);
  EXPECT_LE(texelsUnlike(), 2) << "only the rim of a hole may round differently";
  shadows.work().limit(10, ~0U);
  EXPECT_LE(draw(shadows).at("clusters_compute"), 10U);
  EXPECT_LE(texelsUnlike(), 2);
}

TEST_F(ClusterTest, TilesBuildTheBoundsThatChapterEightDoes) {
  addRoofOfTriangles(30, 6);
  draw(shadows);
  const std::size_t cells = std::size_t{gpu::kHzbCellsPerPage} * 64;
  const auto byTiles = shadows.pageSystem().hzb.cells().read<glm::vec2>(cells);

  PageHzb simple;
  simple.reserve(shadows.pageSystem().pool.pageCount());
  gl::Program build("08_caching/build_hzb.comp");
  shadows.work().dispatchIndirect(&gpu::WorkCounts::pages, build.use().with(shadows, simple));
  EXPECT_TRUE(byTiles == simple.cells().read<glm::vec2>(cells));
}

TEST_F(ClusterTest, OcclusionCullingSkipsWhatIsHiddenAndMissesNothingUncovered) {
  addRoofOfTriangles(100, 5);
  const InstanceId lid = addSheet({-30, -30}, {30, 30}, 9);
  const std::uint64_t everything = draw(shadows).at("triangles_drawn");
  const auto covered = pagesOf(shadows);

  settings.cache.enabled = false;
  auto counts = draw(shadows);
  EXPECT_LT(counts.at("triangles_drawn"), everything / 20);
  EXPECT_GT(counts.at("clusters_hidden"), 20U);
  EXPECT_TRUE(pagesOf(shadows) == covered);

  // The old bounds still hide the roof, so only the second round can find it.
  world.remove(lid);
  draw(shadows);
  ClusteredShadows fresh;
  draw(fresh);
  EXPECT_TRUE(pagesOf(shadows) == pagesOf(fresh));
  EXPECT_FALSE(pagesOf(shadows) == covered);
}

TEST_F(ClusterTest, AMoverHidesNothingFromTheStaticLayer) {
  addSheet({-30, -30}, {30, 30}, 5);
  const InstanceId lid = addSheet({-30, -30}, {30, 30}, 9);
  world.move(lid, placeAt({0.1f, 0, 0}));
  draw(shadows);
  world.move(lid, placeAt({0.2f, 0, 0}));
  draw(shadows);
  addSheet({-1, -1}, {1, 1}, 4);  // so that the static layer is redrawn under the lid
  settings.cache.skipOccluded = false;
  draw(shadows);
  world.move(lid, placeAt({500, 0, 0}));
  draw(shadows);
  EXPECT_EQ(meanOf(readVisibility(visibility)), 0);
}

TEST_F(ClusterTest, BlocksFollowInstancesThatAreAddedAndMovedFromAfar) {
  settings.smrt.rays = 0;
  const InstanceId first = addSheet({-5, -5}, {0, 5}, 6);
  Instance far = world.instance(first).value();
  far.worldFromObject = placeAt({3000, 0, 0});
  std::vector<InstanceId> crowd(300);
  for (InstanceId& id : crowd) id = world.add(far);
  draw(shadows);
  EXPECT_EQ(meanOf(readVisibility(visibility)), 0.5);
  EXPECT_EQ(readWorkCounts().batches.count, 1U);

  world.move(crowd[200], placeAt({5, 0, 0}));
  draw(shadows);
  EXPECT_EQ(meanOf(readVisibility(visibility)), 0);
  world.remove(crowd[200]);
  far.worldFromObject = placeAt({2, 0, 0});
  world.add(far);
  draw(shadows);
  EXPECT_EQ(meanOf(readVisibility(visibility)), 0.25);
}

/// A lone ball casts no shadow on its own lit side.
void buildDenseBall(Scene& scene) {
  Model model;
  model[scene.addMaterial({})].sheet({240, 120}, [](glm::vec2 uv) {
    const glm::vec2 angle = glm::vec2(-6.2831853f, 3.1415927f) * uv;
    return glm::vec3(glm::cos(angle.x) * glm::sin(angle.y), -glm::cos(angle.y),
                     glm::sin(angle.x) * glm::sin(angle.y));
  });
  // A dish, whose simplified triangles lie above its true surface.
  model[MaterialId{0}].sheet({160, 160}, [](glm::vec2 uv) {
    const glm::vec2 at = 4.0f * uv - 2.0f;
    return glm::vec3(at.x - 4, 0.08f * glm::dot(at, at), -at.y);
  });
  model.place(scene.world);
  scene.camera = {.eye = {-2, 5, 3}, .target = {-2.3, 0, 0}};
  scene.sunDirection = glm::normalize(glm::dvec3(0, 1, 0.5));
}

TEST(ClusterLod, ASimplifiedCasterDoesNotShadowTheTrueSurface) {
  Studio studio(computeRasterChapter, buildDenseBall, {"sun.angle=0", "lod.error=0"}, {320, 180});
  const std::uint64_t all = studio.draw().at("triangles_drawn");
  const double lit = meanOf(studio.visibility());
  for (const char* error : {"0.25", "1", "4"}) {
    studio.set(std::string("lod.error=") + error);
    EXPECT_LT(studio.draw().at("triangles_drawn"), all / 2);
    EXPECT_GT(meanOf(studio.visibility()), lit - 0.0002) << error;
  }
  // The bulges are there. Newer simplifiers leave such low ones that the usual bias hides them.
  studio.set("bias.normal=0.05");
  studio.draw();
  EXPECT_GT(meanOf(studio.visibility()), lit - 0.0002);
  studio.set("break.lod_bias=true");
  studio.draw();
  EXPECT_LT(meanOf(studio.visibility()), lit - 0.001);
}

/// Things that a simplifier can shrink, or fill in, without leaving their planes.
void buildThinThings(Scene& scene) {
  Model model;
  addGround(scene, model, 8);
  const MaterialId thin = scene.addMaterial({});
  for (int i = 0; i < 144; ++i) {
    const glm::vec3 at = 0.25f * glm::vec3(glm::ivec3(i % 12 - 13, 4, i / 12 - 6));
    const glm::vec3 x(0.2f, 0, 0);
    const glm::vec3 z(0, 0, 0.2f);
    model[thin].quad(at, at + x, at + x + z, at + z);
    model[thin].quad(at, at + z, at + x + z, at + x);
    model[thin].box(at + 16.0f * x, at + 17.0f * x + z + glm::vec3(0, 0.001f, 0));
  }
  // A washer with rounded rims, which have no sharp edge.
  model[scene.addMaterial({})].sheet({96, 24}, [](glm::vec2 uv) {
    const glm::vec2 angle = 6.2831853f * glm::fract(uv + 1.0f);
    const float radius = 0.7f + 0.3f * glm::cos(angle.y);
    return glm::vec3(radius * glm::cos(angle.x), 0.3f + 0.001f * glm::sin(angle.y),
                     2.8f + radius * glm::sin(angle.x));
  });
  model.place(scene.world);
  scene.camera = {.eye = {0, 0.9, 7}, .target = {0, 0, 0}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.1, 1, -0.2));
}

TEST(ClusterLod, ThinAndTwoSidedCastersKeepTheirShadows) {
  Studio whole(computeRasterChapter, buildThinThings, {"sun.angle=0", "lod.error=0"}, {320, 180});
  Studio simplified(computeRasterChapter, buildThinThings, {"sun.angle=0"}, {320, 180});
  whole.draw();
  simplified.draw();
  EXPECT_TRUE(samePicture(whole.visibility(), simplified.visibility()));
}

TEST(PenumbraTiles, FewAreTracedAndTheErrorIsChapterTens) {
  REQUIRE_TRACER();
  Studio simple(smrtChapter, buildSampler, {"sun.angle=2", "scene.animate=false"}, {320, 180});
  Studio fast(computeRasterChapter, buildSampler, {"sun.angle=2", "scene.animate=false"},
              {320, 180});
  EXPECT_LT(fast.error().percent, 1.02 * simple.error().percent);
  const std::uint64_t traced = fast.draw().at("tiles_traced");
  fast.set("smrt.scouts=0");
  EXPECT_LT(traced, fast.draw().at("tiles_traced"));
  EXPECT_LT(traced, 40U * 23 / 3);
}

TEST(RestingPages, NoPassRunsForThemUntilSomethingChanges) {
  Studio studio(computeRasterChapter, buildMinimal, {"sun.angle=0", "debug.time_every_pass=true"});
  const std::uint64_t requested = studio.draw().at("pages_requested");
  const Visibility first = studio.visibility();
  const auto culled = [&] {
    const FrameFigures::Times& passes = studio.viewer->figures().frames.back().shadowPasses;
    return std::ranges::count(passes, "cull", &FrameFigures::Times::value_type::first) > 0;
  };
  for (int frame = 0; frame < 10; ++frame)
    EXPECT_EQ(studio.draw().at("pages_requested"), requested);
  EXPECT_FALSE(culled());
  EXPECT_EQ(studio.visibility(), first);

  studio.scene.world.remove(InstanceId{1});
  EXPECT_GT(studio.draw().at("pages_drawn"), 0U);
  EXPECT_TRUE(culled());
  EXPECT_GT(meanOf(studio.visibility()), meanOf(first));
}

TEST(RestingPages, TheLoadBiasSettlesFirst) {
  const std::vector<std::string> settings{"sun.angle=0", "pool.pages=32", "pool.max_load=0.2"};
  Studio simple(smrtChapter, buildMinimal, settings);
  Studio fast(computeRasterChapter, buildMinimal, settings);
  for (int frame = 0; frame < 50; ++frame) {
    const auto expected = simple.draw();
    const auto counts = fast.draw();
    for (const char* name : {"pages_requested", "pages_unserved", "load_bias_percent"})
      ASSERT_EQ(counts.at(name), expected.at(name)) << name << " in frame " << frame;
  }
}

}  // namespace
}  // namespace vsm::test
