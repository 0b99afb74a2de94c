// Grass, flowers and stones, near the eye.
#include <array>

#include "common/scenes/coarser_meshes.hpp"
#include "common/scenes/valley/valley.hpp"

namespace vsm::valley {
namespace {

constexpr float kPatchMetres = 2;

/// Every tier grows the first of the same tufts, so that a swap adds blades and moves none.
MeshData makeGrass(int tufts, int blades, bool curved) {
  MeshBuilder patch;
  for (int tuft = 0; tuft < tufts; ++tuft) {
    Random random(100 + tuft);
    const glm::vec3 root = random.inBox({-0.5f, 0, -0.5f}, {0.5f, 0, 0.5f}) * kPatchMetres;
    const glm::vec3 colour =
        glm::mix(glm::vec3(0.16f, 0.3f, 0.04f), glm::vec3(0.4f, 0.42f, 0.1f), random.between(0, 1));
    for (int blade = 0; blade < blades; ++blade) {
      const float turn = random.between(0, 360);
      patch.at(placeAt(root, turn, random.between(0.2f, 0.45f))).painted(colour);
      const glm::vec3 left(0.05f, -0.05f, -0.04f), right(0.05f, -0.05f, 0.04f), tip(0.55f, 1, 0),
          knee(0.13f, 0.6f, 0);
      if (curved) patch.quad(left, right, right + knee, left + knee);
      patch.triangle(curved ? left + knee : left, curved ? right + knee : right, tip);
    }
  }
  patch.mesh.sway = 0.1f;
  return patch.mesh;
}

MeshData makeFlowers() {
  MeshBuilder patch;
  Random random(3);
  for (int i = 0; i < 14; ++i) {
    const glm::vec3 head = random.inBox({-1, 0.2f, -1}, {1, 0.38f, 1});
    patch.painted({0.15f, 0.3f, 0.05f})
        .triangle({head.x - 0.006f, 0, head.z}, {head.x + 0.006f, 0, head.z}, head);
    patch.painted(i % 3 == 0 ? glm::vec3(0.9f, 0.65f, 0.05f) : glm::vec3(0.9f))
        .lathe(head, {{0, -0.008f}, {0.025f, 0.008f}, {0, 0.004f}}, 5);
  }
  patch.mesh.sway = 0.08f;
  return patch.mesh;
}

MeshData makeStone() {
  MeshBuilder stone;
  stone.painted({0.4f, 0.38f, 0.35f}).ellipsoid({}, {0.5f, 0.36f, 0.42f}, 40);
  for (Vertex& vertex : stone.mesh.vertices) {
    const glm::vec3 p = vertex.position;
    vertex.position *= 0.7f + 0.6f * fractalNoise(3.0f * glm::vec2(p.x + p.y, p.z - p.y) + 9.0f, 3);
  }
  return stone.mesh;
}

}  // namespace

ChunkLayer makeMeadows(Scene& scene, const Land& land) {
  World& world = scene.world;
  const MaterialId green = scene.addMaterial(
      {.colour = glm::vec3(1), .roughness = 0.7f, .translucency = 0.4f, .twoSided = true},
      {.plant = Plant::Grass});
  const MaterialId rock = scene.addMaterial({.colour = glm::vec3(1), .roughness = 0.9f});
  const std::array grass{world.addMesh(makeGrass(26, 6, true)),
                         world.addMesh(makeGrass(12, 4, false)),
                         world.addMesh(makeGrass(4, 4, false))};
  const MeshId flowers = world.addMesh(makeFlowers());
  const MeshId stone = addWithCoarserMeshes(world, makeStone());

  const auto fill = [=, &land](glm::vec2 corner, int tier, std::vector<Instance>& out) {
    for (int i = 0; i < 16; ++i) {
      const glm::vec2 middle = corner + (glm::vec2(i % 4, i / 4) + 0.5f) * kPatchMetres;
      const glm::vec3 ground = land.groundAt(middle);
      if (ground.y < 1.5f || ground.y > 900 * land.scale() || land.distanceToRoad(middle) < 2.5f)
        continue;

      Random random = randomAt(middle);
      const glm::dmat4 place =
          placeOnSlope(ground, land.slopeAt(middle, kPatchMetres), random.between(0, 360));
      out.push_back({grass.at(tier), green, place, castsAtSize(0.35f * random.between(0.5f, 2))});
      // Flowers are decoration, and cast nothing.
      if (random.between(0, 1) < land.noise(middle, 9, 1) - 0.3f && tier < 2)
        out.push_back({flowers, green, place, 0});
      if (const float size = random.between(0.3f, 80); size < 1.5f)
        out.push_back({stone, rock, placeAt(ground, 900 * size, size), castsAtSize(size)});
    }
  };
  return {4 * kPatchMetres, {12, 32, 64}, false, fill};
}

}  // namespace vsm::valley
