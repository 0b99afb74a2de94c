// The valley scene, and chapter 11's figures on it.
#include <fmt/format.h>

#include "11_open_world/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/valley/valley.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

auto valleyOf(int sizeKm) {
  return [sizeKm](Scene& scene) {
    scene.valley.sizeKm = sizeKm;
    buildValley(scene);
  };
}

TEST(Valley, ItsTreesAloneAreHalfAMillionInstancesAndHalfABillionTriangles) {
  Scene scene;
  const valley::Land land({});
  const valley::ChunkLayer forests = valley::makeForests(scene, land);
  const int side = static_cast<int>(16384 / forests.chunkMetres);
  std::vector<Instance> trees;
  std::size_t instances = 0;
  std::size_t triangles = 0;
  for (int chunk = 0; chunk < side * side; ++chunk) {
    trees.clear();
    forests.fill(land.corner() + forests.chunkMetres * glm::vec2(chunk % side, chunk / side), 0,
                 trees);
    instances += trees.size();
    for (const Instance& tree : trees) triangles += scene.world.mesh(tree.mesh).indices.size() / 3;
  }
  fmt::print("valley: {} trees, {} triangles\n", instances, triangles);
  EXPECT_GE(instances, 500'000U);
  EXPECT_GE(triangles, 500'000'000U);
}

TEST(Valley, StreamingNeverLooksLikeAMove) {
  Scene scene;
  valleyOf(2)(scene);
  int swaps = 0;
  for (int second = 0; second < 20; ++second) {
    scene.stream(scene.world, scene.follow(CameraPath::Drive, second).eye, {.viewKm = 0.8f});
    scene.world.commit();
    for (const InstanceChange& change : scene.world.changes()) {
      ASSERT_FALSE(change.moved(scene.world.instance(change.id)));
      swaps += change.swapped ? 1 : 0;
    }
  }
  EXPECT_GT(swaps, 1000);
}

TEST(FullValley, TenMinutesOfFlightDoNotGrowTheMemoryOrShowTheCache) {
  const std::vector<std::string> settings{"camera.path=fly", "valley.view=0.4", "valley.detail=0.1",
                                          "budget.pages=0"};
  Studio studio(completeChapter, valleyOf(2), settings, {64, 36});
  std::int64_t bytes = 0;
  std::size_t places = 0;
  for (int second = 0; second < 600; second += 3) {
    studio.viewer->draw(studio.shot, 3);
    if (second != 300) continue;
    bytes = gl::liveBytes();
    places = studio.scene.world.instances().size();
  }
  EXPECT_LE(gl::liveBytes(), bytes);
  EXPECT_LE(studio.scene.world.instances().size(), places + places / 50);

  studio.set("smrt.rays=0");
  studio.viewer->draw(studio.shot, 0);
  const Visibility cached = studio.visibility();
  studio.set("cache.enabled=false");
  studio.viewer->draw(studio.shot, 0);
  EXPECT_TRUE(samePicture(cached, studio.visibility()));
}

/// The mean change of a pixel from frame to frame, as the camera turns by a third of a pixel. Only
/// pixels that face the sun in both frames count: the others are dark whatever the map says.
double forestFlicker(const char* prefilter) {
  Studio studio(openWorldChapter, valleyOf(8), {prefilter, "scene.animate=false"}, {320, 180});
  Reference reference;
  Visibility before;
  std::vector<std::uint8_t> scoredBefore;
  glm::dvec2 sum(0);
  for (int frame = 0; frame < 24; ++frame) {
    studio.shot.camera = {
        .eye = {0, 500, 300}, .target = {0.5 * frame, 100, -1500}, .fovDegrees = 10};
    studio.draw();
    if (frame < 12) continue;
    const Visibility now = studio.visibility();
    const auto truth = reference.finish(
        studio.scene.world, {studio.shot.camera, {studio.shot.sun.direction, 0}, studio.shot.size});
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (scoredBefore[i] != 0 && truth->scored[i] != 0)
        sum += glm::dvec2(std::abs(now[i] - before[i]), 1);
    }
    before = now;
    scoredBefore = truth->scored;
  }
  EXPECT_GT(sum.y, 100000);
  return sum.x / sum.y;
}

TEST(FullValley, PrefilteringHalvesTheFlickerOfADistantForest) {
  REQUIRE_TRACER();
  const double traced = forestFlicker("prefilter.distance=0");
  const double prefiltered = forestFlicker("prefilter.distance=600");
  fmt::print("forest flicker: traced {:.4f}, prefiltered {:.4f}\n", traced, prefiltered);
  EXPECT_LT(prefiltered, traced / 2);
}

}  // namespace
}  // namespace vsm::test
