// Trees and bushes. Leaves are alpha-tested cards.
#include <glm/gtc/constants.hpp>

#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::courtyard {

using glm::vec2;
using glm::vec3;

void addFoliage(MeshBuilder& builder, Random& random, const Foliage& foliage) {
  for (int i = 0; i < foliage.cards; ++i) {
    const vec3 outward = random.direction();
    const float depth = random.between(0.55f, 1);
    const vec3 facing = glm::normalize(outward + vec3(0, 0.5f, 0) + 0.9f * random.direction());
    const vec3 right = glm::normalize(glm::cross(facing, random.direction()));
    const float half = foliage.cardMetres * random.between(0.4f, 0.6f);
    // Shaded partly as the crown's own surface, and darker inside it, the cards read as one mass.
    builder.painted(vec3(0.35f + 0.65f * depth))
        .card(foliage.centre + outward * depth * foliage.radii, right * half,
              glm::cross(facing, right) * half, glm::normalize(facing + outward));
  }
}

Model makeOrangeTree(Site& site) {
  const Materials& materials = site.materials;
  Random& random = site.random;
  Model tree;
  const vec3 fork(0.05f, 1.7f, 0);
  tree[materials.wood].painted(vec3(0.6f)).tube({9, 6}, {0.1f, 0.07f}, [&](float t) {
    return fork * t + vec3(0.05f * glm::sin(5 * t), 0, 0);
  });
  constexpr int kBranches = 8;
  for (int branch = 0; branch < kBranches; ++branch) {
    const float angle = 2.4f * static_cast<float>(branch);
    const float spread = glm::sqrt(static_cast<float>(branch) / kBranches);
    const vec3 reach(1.05f * spread * glm::cos(angle), 1.85f - 1.15f * spread * spread,
                     1.05f * spread * glm::sin(angle));
    tree[materials.wood].painted(vec3(0.6f)).tube({5, 4}, {0.05f, 0.015f}, [&](float t) {
      return fork + reach * vec3(t, t * (0.6f + 0.4f * t), t);
    });
    addFoliage(tree[materials.leaves], random, {fork + reach, {0.62f, 0.5f, 0.62f}, 42, 0.6f});
    for (int fruit = 0; fruit < 7; ++fruit) {
      tree[materials.paint]
          .painted({0.95f, 0.3f, 0.01f})
          .ellipsoid(fork + reach + random.direction() * vec3(0.62f, 0.5f, 0.62f), vec3(0.05f), 7);
    }
  }
  return tree;
}

void addCypress(MeshBuilder& builder, Random& random, float height, int detail) {
  const float seed = random.between(0, 100);
  const vec3 green = vec3(0.03f, 0.065f, 0.02f) * random.between(0.8f, 1.4f);
  builder.painted(green).sheet({detail, detail + 1}, [&](vec2 uv) {
    const float t = glm::clamp(uv.y, 0.0f, 1.0f);
    const float angle = uv.x * glm::two_pi<float>();
    const float lumps = 0.7f + 0.6f * fractalNoise(vec2(uv.x * 6, seed + t * 14), 2, 6);
    const float radius = 0.22f * height * lumps * glm::sqrt(t + 0.01f) * (1.01f - t);
    return vec3(radius * glm::sin(angle), uv.y * height, radius * glm::cos(angle));
  });
}

}  // namespace vsm::courtyard
