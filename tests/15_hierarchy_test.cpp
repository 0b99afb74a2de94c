// The cluster hierarchy, on the CPU.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "15_compute_raster/cluster_hierarchy.hpp"
#include "common/scenes/mesh_builder.hpp"
#include "common/scenes/random.hpp"

namespace vsm::test {
namespace {

/// A closed ring with bumps. Its seams have two vertices at each place, as a textured mesh's have.
Mesh bumpyRing() {
  MeshBuilder builder;
  builder.sheet({256, 64}, [](glm::vec2 uv) {
    const glm::vec2 angle = 6.2831853f * glm::fract(uv + 1.0f);
    const float thickness = 0.3f + 0.02f * glm::sin(9 * angle.x) * glm::sin(5 * angle.y);
    const float radius = 1 + thickness * glm::cos(angle.y);
    return glm::vec3(radius * glm::cos(angle.x), thickness * glm::sin(angle.y),
                     radius * glm::sin(angle.x));
  });
  return Mesh(builder.mesh);
}

/// The indices of the clusters that are drawn when `allowed` is the error allowed.
std::vector<std::uint32_t> cutAt(const ClusterHierarchy& hierarchy, float allowed) {
  std::vector<std::uint32_t> indices;
  for (const gpu::ClusterGroup& group : hierarchy.groups) {
    for (const gpu::Cluster& cluster :
         std::span(hierarchy.clusters).subspan(group.firstCluster, group.clusterCount)) {
      const auto first = hierarchy.indices.begin() + cluster.firstIndex;
      if (cluster.error <= allowed && allowed < group.parentError)
        indices.insert(indices.end(), first, first + cluster.indexCount);
    }
  }
  return indices;
}

/// The edges that are not walked as often one way as the other. A closed surface has none.
std::size_t openEdges(const Mesh& mesh, const std::vector<std::uint32_t>& indices) {
  using Point = std::array<float, 3>;
  const auto pointAt = [&](std::size_t i) {
    const glm::vec3 position = mesh.vertices[indices[i]].position;
    return Point{position.x, position.y, position.z};
  };
  std::map<std::pair<Point, Point>, int> balance;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const Point from = pointAt(i);
    const Point to = pointAt(i / 3 * 3 + (i + 1) % 3);
    balance[std::minmax(from, to)] += from < to ? 1 : -1;
  }
  return std::erase_if(balance, [](const auto& edge) { return edge.second != 0; });
}

TEST(ClusterHierarchy, EveryCutIsAClosedSurface) {
  const Mesh mesh = bumpyRing();
  const ClusterHierarchy hierarchy = buildClusterHierarchy(mesh);
  std::set<float> errors;
  for (const gpu::Cluster& cluster : hierarchy.clusters) errors.insert(cluster.error);
  ASSERT_GT(errors.size(), 20U);

  for (const float allowed : errors) {
    const std::vector<std::uint32_t> cut = cutAt(hierarchy, allowed);
    EXPECT_FALSE(cut.empty());
    EXPECT_EQ(openEdges(mesh, cut), 0U) << "at an error of " << allowed;
  }
  EXPECT_EQ(cutAt(hierarchy, 0).size(), mesh.indices.size());
  EXPECT_LT(cutAt(hierarchy, 0.02f).size(), mesh.indices.size() / 8);
  EXPECT_LT(cutAt(hierarchy, 1e6f).size(), mesh.indices.size() / 100);
}

TEST(ClusterHierarchy, BoxesHoldTheirTrianglesAndErrorsGrow) {
  const Mesh mesh = bumpyRing();
  const ClusterHierarchy hierarchy = buildClusterHierarchy(mesh);
  const auto holds = [](const auto& box, glm::vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point - box.centre), box.halfSize + 1e-6f));
  };
  for (const gpu::ClusterGroup& group : hierarchy.groups) {
    for (const gpu::Cluster& cluster :
         std::span(hierarchy.clusters).subspan(group.firstCluster, group.clusterCount)) {
      EXPECT_TRUE(group.minError <= cluster.error && cluster.error < group.parentError);
      EXPECT_TRUE(std::ranges::all_of(
          std::span(hierarchy.indices).subspan(cluster.firstIndex, cluster.indexCount),
          [&](std::uint32_t index) {
            const glm::vec3 point = mesh.vertices[index].position;
            return holds(cluster, point) && holds(group, point);
          }));
    }
  }
}

TEST(SurfaceDistance, SeesWhatShrinksAndWhatIsBridged) {
  // An arrowhead, whose notch is at (1, 1).
  const std::vector<glm::vec3> points{{0, 0, 0}, {1, 1, 0}, {2, 0, 0}, {1, 3, 0}};
  const std::vector<std::uint32_t> arrowhead{0, 1, 3, 1, 2, 3};
  EXPECT_NEAR(measureSurfaceDistance(points, arrowhead, arrowhead, 0), 0, 1e-6);
  EXPECT_FLOAT_EQ(measureSurfaceDistance(points, arrowhead, std::vector{0U, 1U, 3U}, 0),
                  std::sqrt(2.0f));
  EXPECT_FLOAT_EQ(measureSurfaceDistance(points, arrowhead, std::vector{0U, 2U, 3U}, 0),
                  std::sqrt(0.5f));
}

TEST(ClusterHierarchy, ADeformedMeshIsNeverSimplified) {
  const Mesh mesh = bumpyRing();
  EXPECT_EQ(cutAt(buildClusterHierarchy(mesh.deformed(mesh.vertices)), 1e6f), mesh.indices);
}

TEST(ClusterHierarchy, LooseAndDegenerateTrianglesAreAllKept) {
  MeshBuilder builder;
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const glm::vec3 at = random.inBox(glm::vec3(0), glm::vec3(10));
    builder.triangle(at, at + random.direction(), at + random.direction());
  }
  const std::size_t solid = builder.mesh.indices.size();
  builder.mesh.indices.insert(builder.mesh.indices.end(), 900, 0);
  EXPECT_GE(cutAt(buildClusterHierarchy(Mesh(builder.mesh)), 1e6f).size(), solid);
}

}  // namespace
}  // namespace vsm::test
