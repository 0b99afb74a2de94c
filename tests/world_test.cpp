// Meshes, materials, the world's list of changes, and the camera.
#include <algorithm>
#include <set>

#include "common/scenes/mesh_builder.hpp"
#include "common/scenes/random.hpp"
#include "tests/support/bench.hpp"

namespace vsm::test {
namespace {

using WorldTest = Bench;

std::multiset<std::set<std::uint32_t>> gatherTriangles(const MeshData& mesh) {
  std::multiset<std::set<std::uint32_t>> triangles;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    triangles.insert({mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]});
  }
  return triangles;
}

TEST(Meshlets, HoldEveryTriangleInsideTheirBoxes) {
  MeshBuilder builder;
  builder.ellipsoid({1, 2, 3}, {1, 2, 1}, 40);
  const Mesh mesh(builder.mesh);
  EXPECT_EQ(gatherTriangles(mesh), gatherTriangles(builder.mesh));

  std::uint32_t next = 0;
  for (const gpu::Meshlet& meshlet : mesh.meshlets) {
    ASSERT_EQ(meshlet.firstIndex, next);
    for (; next < meshlet.firstIndex + meshlet.indexCount; ++next) {
      const glm::vec3 offset =
          glm::abs(mesh.vertices[mesh.indices[next]].position - meshlet.centre);
      ASSERT_TRUE(glm::all(glm::lessThanEqual(offset, meshlet.halfSize + 1e-5f)));
    }
  }
  EXPECT_EQ(next, mesh.indices.size());
}

TEST(AlphaMips, KeepTheShareOfSolidTexels) {
  AlphaImage leaves{.size = {128, 128}, .texels = {}};
  for (int i = 0; i < 128 * 128; ++i)
    leaves.texels.push_back(cellNoise({i % 128, i / 128}) < 0.3f ? 255 : 0);
  const Material material({.mode = AlphaMode::Masked, .alpha = leaves});
  ASSERT_EQ(material.mips.size(), 5U);
  for (const AlphaImage& mip : std::span(material.mips).subspan(2)) {
    const auto solid = std::ranges::count_if(mip.texels, [](int alpha) { return alpha >= 128; });
    EXPECT_NEAR(static_cast<double>(solid) / static_cast<double>(mip.texels.size()), 0.3, 0.08);
  }
}

TEST_F(WorldTest, ListsEachRealChangeOnce) {
  const InstanceId moved = addSheet({0, 0}, {1, 1}, 1);
  const InstanceId returned = addSheet({0, 0}, {1, 1}, 2);
  world.commit();
  EXPECT_EQ(world.changes().size(), 2U);

  world.move(moved, placeAt({1, 0, 0}));
  world.move(moved, placeAt({2, 0, 0}));
  world.move(returned, placeAt({1, 0, 0}));
  world.move(returned, glm::dmat4(1));
  world.commit();
  ASSERT_EQ(world.changes().size(), 1U);
  EXPECT_EQ(world.changes()[0].id, moved);
  EXPECT_EQ(world.changes()[0].before.value().worldFromObject, glm::dmat4(1));
  EXPECT_EQ(world.changesSince(0), nullptr);
  EXPECT_TRUE(world.changesSince(2)->empty());
}

TEST_F(WorldTest, RefusesNonsenseAndStaysWhole) {
  const InstanceId id = addSheet({0, 0}, {1, 1}, 1);
  EXPECT_THROW(world.move(id, glm::dmat4(std::nan(""))), std::invalid_argument);
  EXPECT_EQ(world.instance(id).value().worldFromObject, glm::dmat4(1));
  EXPECT_THROW(world.add({MeshId{5}, MaterialId{0}}), std::invalid_argument);
  EXPECT_THROW(world.addMesh({.vertices = {{}}, .indices = {0, 0, 1}}), std::invalid_argument);
  world.remove(id);
  EXPECT_THROW(world.remove(id), std::invalid_argument);
  EXPECT_EQ(world.placedMeshlets(), 0U);
}

TEST(CameraTest, ProjectionAndRaysAreInverses) {
  const Camera camera{.eye = {1, 2, 3}, .target = {-4, 0, 1}, .fovDegrees = 50};
  const glm::ivec2 size(200, 100);
  const glm::vec2 jitter(0.25f, -0.4f);
  const glm::vec3 point = camera.rayFromPixel(size, jitter) * glm::dvec3(30.5, 70.5, 1) * 8.0;
  const glm::vec4 clip = camera.clipFromWorld(size, jitter) * glm::vec4(point, 1);
  EXPECT_NEAR((clip.x / clip.w + 1) * 100, 30.5, 1e-3);
  EXPECT_NEAR((clip.y / clip.w + 1) * 50, 70.5, 1e-3);
  EXPECT_NEAR(clip.z / clip.w, camera.nearMetres / 8, 1e-8);
}

TEST(LightBasis, IsOrthonormalAndDoesNotFlipAtTheZenith) {
  const glm::dmat3 before = basisAround(glm::normalize(glm::dvec3(1e-3, 1, 0)));
  const glm::dmat3 after = basisAround(glm::normalize(glm::dvec3(-1e-3, 1, 0)));
  EXPECT_GT(glm::dot(before[0], after[0]), 0.999);
  for (const glm::dvec3 sun : {glm::dvec3(3, 1, -2), {0, -1, 0}, {0, 0, 1}}) {
    const glm::dmat3 basis = basisAround(glm::normalize(sun));
    EXPECT_NEAR(glm::determinant(basis), 1, 1e-12);
    EXPECT_NEAR(glm::dot(basis[0], basis[2]), 0, 1e-12);
  }
}

}  // namespace
}  // namespace vsm::test
