#include "09_multi_draw/gpu_driven_shadows.hpp"
#include "common/scenes/mesh_builder.hpp"
#include "tests/support/cache_bench.hpp"

namespace vsm::test {
namespace {

class MultiDrawTest : public CacheBench {
 protected:
  /// The pages that each instance's commands cover. A page covered twice fails the test.
  std::map<std::uint32_t, Pages> culled() {
    DrawLists lists;
    CasterCuller(hooks).cullCasters(frame, maps, cache, ReceiverMasks(), physicalPages, lists);
    const auto counts = lists.counts().read<gpu::DrawCounts>(1).front();
    const auto rects = lists.rects().read<gpu::ClipRect>(maps.size() + counts.rects);
    std::map<std::uint32_t, Pages> covered;
    for (const auto& command :
         lists.commands().read<gpu::DrawCommand>(counts.commands[gpu::kOpaqueList])) {
      for (const gpu::ClipRect& rect :
           std::span(rects).subspan(command.firstRect, command.rectCount)) {
        const auto byte = [](std::uint32_t word, int index) {
          return static_cast<int>(word >> 8 * index & 255);
        };
        for (const VirtualPage& page :
             block(rect.first >> 16, byte(rect.first, 0), byte(rect.first, 1), byte(rect.last, 0),
                   byte(rect.last, 1))) {
          EXPECT_TRUE(covered[command.instance].insert(page).second);
        }
      }
    }
    return covered;
  }

  /// Draws a mixed scene into scattered pages, and counts the texels where chapter 04 disagrees.
  int texelsUnlikeTheSimpleRasteriser(bool bindless, std::uint32_t rectCapacity) {
    addSheet({-20, -20}, {20, 20}, -1, 0.3);
    addSheet({0.3, 0.3}, {5.1, 3.3}, 4, -0.2,
             {.mode = AlphaMode::Masked, .alpha = {{3, 2}, {255, 0, 90, 20, 200, 255}}});
    addSheet({2.4, 4.2}, {6.1, 6.3}, 5, 0, {.mode = AlphaMode::Blended, .alpha = {{1, 1}, {100}}});
    MeshBuilder sphere;
    sphere.ellipsoid({4, 3, -4}, glm::vec3(2.5f), 48);
    world.add({.mesh = world.addMesh(sphere.mesh), .material = MaterialId{0}, .animated = true});
    layouts = {smallMap(1, 1), smallMap(2)};
    step(block(0, 1, 1, 5, 2) + block(0, 3, 3, 4, 6) + block(0, 7, 7, 7, 7) + block(1, 0, 0, 3, 2));

    DrawLists lists;
    lists.limitRects(rectCapacity);
    CasterCuller(hooks).cullCasters(frame, maps, cache, ReceiverMasks(), physicalPages, lists);
    MultiDrawRasteriser(hooks).draw(frame, maps, {.bindless = bindless}, lists, cache,
                                    physicalPages, layers);
    layerUpdater.mergeLayers(frame, dirtyPages.dynamicLayer, layers);

    const auto pages = dirtyPages.dynamicLayer.readBack();
    pool.clear(pages);
    PageRasteriser(hooks).draw(frame, maps, pages, pool);
    PoolTexels expected(pool);
    PoolTexels actual(layers.dynamicLayer());
    int unlike = 0;
    for (const gpu::MappedPage& page : pages) {
      for (int i = 0; i < 128 * 128; ++i) {
        const auto depthIn = [&](PoolTexels& texels) {
          return depthOf(texels.at(page.physicalPage, i % 128, i / 128)).value_or(-1e9f);
        };
        unlike += std::abs(depthIn(expected) - depthIn(actual)) > 0.01f ? 1 : 0;
      }
    }
    return unlike;
  }

  const gl::Hooks& hooks = GpuDrivenShadows::getHooks();

  /// Of half a million. Only those on an edge may differ, by rounding.
  static constexpr int kEdgeTexels = 40;
};

TEST_F(MultiDrawTest, EachDrawCoversExactlyTheDirtyPagesUnderIt) {
  addSheet({-50, -50}, {50, 50}, 0);
  addSheet({2.5, 2.5}, {4.5, 3.5}, 1);
  addSheet({6.2, 0.2}, {6.8, 0.8}, 1);        // over no requested page
  addSheet({3.001, 3.001}, {3.002, 3.9}, 1);  // between two columns of texel centres
  const Pages dirty = block(0, 0, 3, 7, 3) + block(0, 4, 0, 4, 7) + block(0, 1, 6, 2, 7);
  step(dirty);
  const std::map<std::uint32_t, Pages> expected{{0, dirty},
                                                {1, {{0, 2, 3}, {0, 3, 3}, {0, 4, 3}, {0, 4, 2}}}};
  EXPECT_EQ(culled(), expected);

  step(dirty);
  EXPECT_TRUE(culled().empty());
}

TEST_F(MultiDrawTest, AMoverDoesNotDragStaticCastersIn) {
  addSheet({-50, -50}, {50, 50}, 0);
  const InstanceId mover = addSheet({0.2, 0.2}, {0.8, 0.8}, 1);
  for (const float x : {1.0f, 2.0f, 3.0f}) {
    world.move(mover, placeAt({x, 0, 0}));
    step(all);
  }
  EXPECT_EQ(culled(), (std::map<std::uint32_t, Pages>{{1, {{0, 3, 0}}}}));
}

TEST_F(MultiDrawTest, ACasterMaskKeepsACasterOutOfAMap) {
  const InstanceId id = addSheet({0.2, 0.2}, {0.8, 0.8}, 1);
  Instance instance = world.instance(id).value();
  instance.casterMask = 2;
  world.replace(id, instance);
  layouts = {smallMap(), smallMap()};
  layouts[0].casterMask = 1;
  step({{0, 0, 0}, {1, 0, 0}});
  EXPECT_EQ(culled(), (std::map<std::uint32_t, Pages>{{0, {{1, 0, 0}}}}));
}

TEST_F(MultiDrawTest, BindlessMatchesTheSimpleRasteriser) {
  EXPECT_LE(texelsUnlikeTheSimpleRasteriser(true, 10000), kEdgeTexels);
}

TEST_F(MultiDrawTest, TheFallbackMatchesTheSimpleRasteriser) {
  EXPECT_LE(texelsUnlikeTheSimpleRasteriser(false, 10000), kEdgeTexels);
}

TEST_F(MultiDrawTest, AFullListOfRectanglesDropsNoCaster) {
  EXPECT_LE(texelsUnlikeTheSimpleRasteriser(false, 32), kEdgeTexels);
}

}  // namespace
}  // namespace vsm::test
