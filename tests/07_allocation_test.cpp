#include "tests/support/paging_bench.hpp"

namespace vsm::test {
namespace {

using AllocationTest = PagingBench;

TEST_F(AllocationTest, ServesCoarseMapsFirstFromTheFreeList) {
  setUp({smallMap(1, 1), smallMap(2)});
  allocatePages({{0, 5, 0}, {0, 1, 6}, {1, 2, 2}});
  EXPECT_EQ(physicalOf({1, 2, 2}), 0U);
  EXPECT_EQ(physicalOf({0, 5, 0}), 1U);
  EXPECT_EQ(physicalOf({0, 1, 6}), 2U);
  EXPECT_EQ(endFrame().at("pages_requested"), 3U);
}

TEST_F(AllocationTest, AnIdlePageStaysResidentButCannotBeRead) {
  setUp({smallMap()});
  allocatePages({{0, 1, 1}, {0, 2, 2}});
  allocatePages({{0, 2, 2}, {0, 3, 3}});
  EXPECT_EQ(resident(), (Pages{{0, 1, 1}, {0, 2, 2}, {0, 3, 3}}));
  EXPECT_EQ(readable(), (Pages{{0, 2, 2}, {0, 3, 3}}));
  EXPECT_EQ(physicalOf({0, 2, 2}), 1U);
}

TEST_F(AllocationTest, EvictsTheLeastRecentlyRequestedAndClearsItsEntry) {
  setUp({smallMap()});
  for (const int row : {0, 1, 2, 3, 0})
    allocatePages(block(0, 0, row, 3, row));  // row 1 is now the oldest
  const std::uint32_t victim = physicalOf({0, 0, 1});
  endFrame();

  allocatePages(block(0, 0, 7, 3, 7));
  EXPECT_EQ(resident(), block(0, 0, 0, 3, 0) + block(0, 0, 2, 3, 3) + block(0, 0, 7, 3, 7));
  EXPECT_EQ(physicalOf({0, 0, 7}), victim);
  EXPECT_EQ(loadTableEntry({0, 0, 1}), 0U);
  EXPECT_EQ(endFrame().at("pages_evicted"), 4U);

  allocatePages(block(0, 4, 4, 7, 4));  // the newest pages are safe, and row 2 goes
  EXPECT_EQ(resident(), block(0, 0, 0, 3, 0) + block(0, 0, 3, 3, 3) + block(0, 0, 7, 3, 7) +
                            block(0, 4, 4, 7, 4));
}

TEST_F(AllocationTest, FreesAPageThatOutlivesItsAge) {
  allocation.maxAge = 2;
  setUp({smallMap()});
  allocatePages({{0, 1, 1}});
  allocatePages({});
  allocatePages({});
  EXPECT_EQ(resident().size(), 1U);
  allocatePages({});
  EXPECT_EQ(resident().size(), 0U);
}

TEST_F(AllocationTest, OverflowMovesTheFinestRequestsToTheirParents) {
  setUp({smallMap(1, 1), smallMap(2, 2), smallMap(4)});
  allocatePages(block(0, 2, 2, 7, 5) + block(1, 7, 7, 7, 7) + block(2, 0, 0, 1, 1));
  EXPECT_EQ(readable(), block(1, 1, 1, 3, 2) + block(1, 7, 7, 7, 7) + block(2, 0, 0, 1, 1));
  const auto counts = endFrame();
  EXPECT_EQ(counts.at("pages_requested"), 29U);
  EXPECT_EQ(counts.at("pages_unserved"), 24U);
}

TEST_F(AllocationTest, AHeavyOverflowMovesEveryMapUpOne) {
  setUp({smallMap(1, 1), smallMap(2, 2), smallMap(4)});
  allocatePages(block(0, 0, 0, 3, 3) + block(1, 0, 0, 5, 3));
  EXPECT_EQ(readable(), block(1, 0, 0, 1, 1) + block(2, 0, 0, 2, 1));
  EXPECT_EQ(endFrame().at("pages_unserved"), 40U);
}

TEST_F(AllocationTest, AMapThatWasGivenUpComesBackOnlyWithRoomToSpare) {
  setUp({smallMap(1, 1), smallMap(2)});
  allocatePages(block(0, 0, 0, 7, 2));
  allocatePages(block(0, 0, 0, 7, 1));  // exactly the pool
  EXPECT_EQ(readable(), block(1, 0, 0, 3, 0));
  allocatePages(block(0, 0, 0, 5, 1));
  allocatePages(block(0, 0, 0, 7, 1));
  EXPECT_EQ(readable(), block(0, 0, 0, 7, 1));
}

TEST_F(AllocationTest, TheBiasRisesAbove85PercentAndFallsOnlyWellBelow) {
  const auto biasAfter = [&](int frames, int pages) {
    for (int i = 0; i < frames; ++i) {
      endFrame();
      setUp({smallMap()}, 40);
      Pages requested;
      for (int page = 0; page < pages; ++page) requested.insert({0, page % 8, page / 8});
      allocatePages(requested);
    }
    endFrame();
    setUp({smallMap()}, 40);
    return endFrame().at("load_bias_percent");
  };
  EXPECT_EQ(biasAfter(3, 33), 0U);
  EXPECT_EQ(biasAfter(5, 35), 10U);
  EXPECT_EQ(biasAfter(5, 27), 12U) << "one more step for the last full frame, and then it holds";
  EXPECT_EQ(biasAfter(3, 25), 6U);
  EXPECT_EQ(biasAfter(70, 40), 200U);
}

TEST_F(AllocationTest, CompactsListsLongerThanOneGroup) {
  MapLayout large = smallMap();
  large.sizePages = 128;
  setUp({large}, 2500);
  Pages scattered;
  for (int i = 0; i < 2400; ++i) scattered.insert({0, i * 37 % 128, i * 37 / 128 % 128});
  allocatePages(scattered);
  EXPECT_EQ(pagesWhere([](const gpu::PhysicalPageMetadata& page) { return page.age == 0; }),
            scattered);
  allocatePages(block(0, 0, 0, 49, 49));
  EXPECT_EQ(resident(), block(0, 0, 0, 49, 49));
}

TEST_F(AllocationTest, ClearsOnlyPagesThatAreNewAndRequested) {
  setUp({smallMap()});
  DirtyPageList dirtyPages;
  PageClearer clearer;
  allocatePages({{0, 1, 1}});
  clearer.listDirtyPages(frame, maps, physicalPages, dirtyPages);
  clearer.clearPages(frame, dirtyPages, pool);
  PoolTexels painted(pool);
  painted.fill(storedDepth(1));
  painted.uploadTo(pool);
  allocatePages({{0, 4, 4}});  // dirty, but no longer requested when the list is made

  allocatePages({{0, 1, 1}, {0, 2, 2}});
  clearer.listDirtyPages(frame, maps, physicalPages, dirtyPages);
  clearer.clearPages(frame, dirtyPages, pool);
  const auto listed = dirtyPages.readBack();
  ASSERT_EQ(listed.size(), 1U);
  EXPECT_EQ(listed[0].virtualPage, glm::ivec2(2, 2));
  PoolTexels texels(pool);
  for (const int corner : {0, 127}) {
    EXPECT_EQ(texels.at(physicalOf({0, 2, 2}), corner, corner), gpu::kEmptyDepth);
    EXPECT_EQ(texels.at(physicalOf({0, 1, 1}), corner, corner), storedDepth(1));
    EXPECT_EQ(texels.at(physicalOf({0, 4, 4}), corner, corner), storedDepth(1));
  }
}

}  // namespace
}  // namespace vsm::test
