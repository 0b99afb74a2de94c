// Trees. Near the eye each is an instance. Farther off, one mesh stands in for a whole grove.
#include <array>
#include <glm/gtc/constants.hpp>

#include "common/scenes/coarser_meshes.hpp"
#include "common/scenes/valley/valley.hpp"

namespace vsm::valley {
namespace {

// A tree's mesh is 1 high.
constexpr glm::vec3 kBark(0.16f, 0.1f, 0.06f);
constexpr glm::vec3 kNeedles(0.06f, 0.15f, 0.05f);
constexpr glm::vec3 kLeaves(0.2f, 0.33f, 0.06f);

MeshData makeSpruce(Random& random) {
  MeshBuilder tree;
  tree.painted(kBark).lathe({}, {{0.02f, -0.1f}, {0.014f, 0.1f}, {0.002f, 0.97f}}, 12);
  tree.painted(0.7f * kNeedles).lathe({}, {{0, 0.2f}, {0.09f, 0.17f}, {0, 1}}, 9);
  for (int i = 0; i < 130; ++i) {
    const float height = 0.17f + 0.81f * static_cast<float>(i) / 130;
    const float length = (0.25f * (1 - height) + 0.015f) * random.between(0.8f, 1.15f);
    tree.at(placeAt({0, height, 0}, 137.5f * static_cast<float>(i), length))
        .painted(kNeedles * random.between(0.8f, 1.5f));

    // A drooping bough, of three pairs of sprays.
    for (const float out : {0.15f, 0.4f, 0.62f}) {
      const glm::vec3 root(out, -0.3f * out, 0);
      const glm::vec3 tip = root + glm::vec3(0.45f, -0.1f, 0);
      for (const float side : {-0.36f, 0.36f})
        tree.triangle(root, tip, root + glm::vec3(0.22f, -0.22f, side * (1.15f - out)));
    }
  }
  return tree.mesh;
}

MeshData makeBeech(Random& random) {
  MeshBuilder tree;
  tree.painted(kBark).lathe({}, {{0.035f, -0.1f}, {0.022f, 0.08f}, {0.014f, 0.5f}}, 12);
  for (int bough = 0; bough < 14; ++bough) {
    const glm::vec3 centre =
        glm::vec3(0, 0.6f, 0) + random.direction() * glm::vec3(0.2f, 0.27f, 0.2f);
    tree.painted(kBark).beam({0, 0.5f * centre.y, 0}, centre, glm::vec2(0.012f));
    tree.painted(0.7f * kLeaves).ellipsoid(centre, {0.1f, 0.075f, 0.1f}, 8);
    for (int leaf = 0; leaf < 70; ++leaf) {
      const glm::vec3 at = centre + random.direction() * glm::vec3(0.135f, 0.105f, 0.135f) *
                                        random.between(0.8f, 1.1f);
      const auto corner = [&] {
        return at + random.direction() * glm::vec3(0.036f, 0.018f, 0.036f);
      };
      const std::array corners{corner(), corner(), corner()};
      tree.painted(kLeaves * random.between(0.8f, 1.4f))
          .triangle(corners[0], corners[1], corners[2]);
    }
  }
  return tree.mesh;
}

struct Tree {
  glm::vec3 foot;
  float height;
  bool spruce;
};

/// A ring of shared vertices with a point above it and, if `bottom` is lower, one below.
void addSpindle(MeshData& mesh, const Tree& tree, int sides, float radius,
                glm::vec3 bottomRingTop) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const glm::vec3 colour =
      (tree.spruce ? kNeedles : kLeaves) * (0.45f + 0.35f * glm::fract(tree.height));
  const auto add = [&](glm::vec3 position, glm::vec3 normal) {
    mesh.vertices.push_back(
        {tree.foot + tree.height * position, {}, normal, glm::vec4(colour, 1) * 255.0f});
  };
  const auto count = static_cast<std::uint32_t>(sides);
  const bool closed = bottomRingTop.x < bottomRingTop.y;
  for (std::uint32_t i = 0; i < count; ++i) {
    const float angle =
        tree.height + glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(sides);
    const glm::vec3 out(glm::cos(angle), 0, -glm::sin(angle));
    add(radius * out + glm::vec3(0, bottomRingTop.y, 0), out + glm::vec3(0, 0.4f, 0));
    mesh.indices.insert(mesh.indices.end(), {first + i, first + (i + 1) % count, first + count});
    if (closed)
      mesh.indices.insert(mesh.indices.end(),
                          {first + (i + 1) % count, first + i, first + count + 1});
  }
  add({0, bottomRingTop.z, 0}, {0, 1, 0});
  if (closed) add({0, bottomRingTop.x, 0}, {0, -1, 0});
}

MeshData makeStandIn(const std::vector<Tree>& trees, bool distant) {
  MeshData mesh;
  for (const Tree& tree : trees) {
    if (distant) {
      addSpindle(mesh, tree, 4, tree.spruce ? 0.27f : 0.42f,
                 tree.spruce ? glm::vec3(0, 0, 1) : glm::vec3(0.1f, 0.1f, 0.9f));
      continue;
    }
    addSpindle(mesh, tree, 3, 0.03f, {-0.1f, -0.1f, 0.8f});
    for (const float ring : {0.0f, 0.2f, 0.42f}) {
      if (tree.spruce)
        addSpindle(mesh, tree, 6, 0.22f - 0.24f * ring, ring + glm::vec3(0.1f, 0.1f, 0.58f));
      if (!tree.spruce)
        addSpindle(mesh, tree, 6, 0.31f - 0.6f * glm::abs(ring - 0.16f),
                   ring + glm::vec3(0.22f, 0.4f, 0.54f));
    }
  }
  return mesh;
}

struct Grove {
  std::vector<Tree> trees;
  std::array<MeshId, 2> standIns;
};

/// Each tree has a square of 8 m to itself.
Grove makeGrove(World& world, Random& random, float fullness, float spruceShare) {
  Grove grove;
  for (int i = 0; i < 16; ++i) {
    const glm::vec3 foot = glm::vec3(i % 4, 0, i / 4) * 8.0f - glm::vec3(12, 0, 12) +
                           random.inBox({-3, 0, -3}, {3, 0, 3});
    const Tree tree{foot, random.between(11, 19), random.between(0, 1) < spruceShare};
    if (i == 5 || random.between(0, 1) < fullness) grove.trees.push_back(tree);
  }
  grove.standIns = {world.addMesh(makeStandIn(grove.trees, false)),
                    world.addMesh(makeStandIn(grove.trees, true))};
  return grove;
}

class Forests {
 public:
  Forests(Scene& scene, const Land& land)
      : land_(land),
        foliage_(scene.addMaterial(
            {.colour = glm::vec3(1), .roughness = 0.9f, .translucency = 0.3f, .twoSided = true},
            {.plant = Plant::Tree})) {
    Random random(5);
    for (const auto make : {makeBeech, makeBeech, makeSpruce, makeSpruce}) {
      MeshData mesh = make(random);
      mesh.sway = 0.016f;
      trees_.push_back(addWithCoarserMeshes(scene.world, std::move(mesh)));
    }
    for (const float fullness : {0.1f, 0.45f, 1.0f}) {
      for (const float spruceShare : {0.35f, 0.6f, 1.0f, 1.0f})
        groves_.push_back(makeGrove(scene.world, random, fullness, spruceShare));
    }
  }

  void operator()(glm::vec2 corner, int tier, std::vector<Instance>& out) const {
    for (int i = 0; i < 16; ++i)
      plant(corner + (glm::vec2(i % 4, i / 4) + 0.5f) * kCellMetres, tier, out);
  }

 private:
  void plant(glm::vec2 middle, int tier, std::vector<Instance>& out) const {
    Random random = randomAt(middle);
    const float thickness = land_.forestAt(middle);
    const bool alone = random.between(0, 1) < 0.2f && land_.heightAt(middle) > 5 &&
                       land_.heightAt(middle) < 60 && land_.distanceToRoad(middle) > 19;
    if (thickness == 0 && !alone) return;

    const int kind =
        4 * static_cast<int>(2.99f * thickness) +
        (land_.heightAt(middle) > 20 + random.between(0, 300) * land_.scale() ? 2 : 0) +
        random.below(2);
    const Grove& grove = groves_[kind];
    const glm::dmat4 place =
        placeOnSlope(land_.groundAt(middle), land_.slopeAt(middle, kCellMetres),
                     90.0f * static_cast<float>(random.below(4)));
    if (tier > 0) return out.push_back({grove.standIns.at(tier - 1), foliage_, place});

    for (const Tree& tree : grove.trees) {
      const glm::vec3 foot = place * glm::dvec4(tree.foot, 1);
      const MeshId mesh = trees_[(tree.spruce ? 2 : 0) + random.below(2)];
      out.push_back(
          {mesh, foliage_,
           placeAt(land_.groundAt({foot.x, foot.z}), random.between(0, 360), tree.height)});
    }
  }

  const Land& land_;
  MaterialId foliage_;
  std::vector<MeshId> trees_;
  std::vector<Grove> groves_;
};

}  // namespace

ChunkLayer makeForests(Scene& scene, const Land& land) {
  return {4 * kCellMetres, {220, 1000}, true, Forests(scene, land)};
}

}  // namespace vsm::valley
