// The courtyard's textures. Each is a function of a point in the unit square, and repeats.
#include <array>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>

#include "common/core/parallel.hpp"
#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::courtyard {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

/// `colourAt` returns a linear colour and an alpha.
std::shared_ptr<Image> paintImage(int size, const std::function<vec4(vec2)>& colourAt) {
  auto image = std::make_shared<Image>(Image{{size, size}, {}});
  image->texels.resize(static_cast<std::size_t>(size) * size);
  parallelFor(size, [&](std::size_t y) {
    for (int x = 0; x < size; ++x) {
      const vec4 colour = colourAt((vec2(x, y) + 0.5f) / static_cast<float>(size));
      image->texels[y * size + x] =
          glm::convertLinearToSRGB(glm::clamp(colour, 0.0f, 1.0f)) * 255.0f + 0.5f;
    }
  });
  return image;
}

float grain(vec2 uv, int features, int octaves) {
  return fractalNoise(uv * static_cast<float>(features), octaves, features);
}

/// 0 in the joint between two cells of a grid, 1 elsewhere.
float joints(vec2 position, float width) {
  const vec2 toEdge = 0.5f - glm::abs(glm::fract(position) - 0.5f);
  return glm::smoothstep(0.5f * width, 1.5f * width, glm::min(toEdge.x, toEdge.y));
}

vec4 plaster(vec2 uv) { return {vec3(0.88f + 0.12f * grain(uv, 4, 6)), 1}; }

vec4 sandstone(vec2 uv) { return {vec3(0.7f + 0.3f * grain(uv, 6, 6)), 1}; }

vec4 timber(vec2 uv) { return {vec3(0.6f + 0.4f * fractalNoise(uv * vec2(32, 4), 3, 4)), 1}; }

/// Limestone flags, with a small terracotta diamond wherever four of them meet.
vec4 flagstones(vec2 uv) {
  const vec2 position = uv * 8.0f;
  const float shade = cellNoise(glm::ivec2(position));
  vec3 colour = glm::mix(vec3(0.56f, 0.45f, 0.32f), vec3(0.68f, 0.59f, 0.46f), shade);
  colour *= (0.8f + 0.3f * grain(uv, 24, 5)) * (0.6f + 0.4f * joints(position, 0.008f));
  const vec2 toCorner = glm::abs(position - glm::round(position));
  const float inlay = glm::smoothstep(0.115f, 0.1f, toCorner.x + toCorner.y);
  return {glm::mix(colour, vec3(0.4f, 0.15f, 0.08f), inlay), 1};
}

/// Glazed tiles, each with an eight-pointed star.
vec4 glazedTiles(vec2 uv) {
  const vec2 p = glm::abs(glm::fract(uv * 4.0f) - 0.5f);
  const float star = glm::min(glm::max(p.x, p.y), (p.x + p.y) * glm::one_over_root_two<float>());
  const vec3 white(0.8f, 0.78f, 0.7f);
  vec3 colour = glm::mix(vec3(0.02f, 0.1f, 0.36f), white, glm::smoothstep(0.27f, 0.29f, star));
  colour = glm::mix(vec3(0.8f, 0.5f, 0.08f), colour, glm::smoothstep(0.1f, 0.12f, star));
  colour = glm::mix(colour, vec3(0.03f, 0.28f, 0.3f), glm::smoothstep(0.36f, 0.38f, star));
  return {colour * (0.6f + 0.4f * joints(uv * 4.0f, 0.012f)), 1};
}

/// Wheat, pasture, ploughed land and lavender, with hedges between.
vec4 patchwork(vec2 uv) {
  constexpr std::array<vec3, 6> kCrops{vec3(0.42f, 0.3f, 0.09f),  vec3(0.12f, 0.18f, 0.04f),
                                       vec3(0.2f, 0.23f, 0.05f),  vec3(0.34f, 0.28f, 0.08f),
                                       vec3(0.26f, 0.17f, 0.09f), vec3(0.16f, 0.21f, 0.06f)};
  vec2 position = uv * 12.0f + 1.4f * vec2(grain(uv, 5, 2), grain(uv + 0.4f, 5, 2));
  position.x += cellNoise({static_cast<int>(position.y) % 12, 99});
  const float crop = cellNoise(glm::ivec2(position) % 12) * kCrops.size();
  const vec3 colour = kCrops.at(static_cast<std::size_t>(crop)) * (0.75f + 0.5f * grain(uv, 96, 3));
  return {glm::mix(vec3(0.05f, 0.09f, 0.025f), colour, joints(position, 0.02f)), 1};
}

/// A spray of pointed leaves, of colours between `dark` and `light`, on a clear ground.
std::shared_ptr<Image> paintLeaves(vec3 dark, vec3 light, float plumpness) {
  struct Leaf {
    vec2 centre, along;
    float length;
    vec3 colour;
  };
  Random random(3);
  std::vector<Leaf> leaves;
  constexpr int kLeaves = 30;
  for (int i = 0; i < kLeaves; ++i) {
    const float angle = static_cast<float>(i) * 2.4f;
    const float heading = angle + random.between(-0.8f, 0.8f);
    const float radius = 0.38f * glm::sqrt((static_cast<float>(i) + 0.5f) / kLeaves);
    leaves.push_back({0.5f + radius * vec2(glm::cos(angle), glm::sin(angle)),
                      {glm::cos(heading), glm::sin(heading)},
                      random.between(0.08f, 0.115f),
                      glm::mix(dark, light, random.between(0, 1))});
  }
  return paintImage(256, [&](vec2 uv) {
    vec4 texel(glm::mix(dark, light, 0.5f), 0);
    for (const Leaf& leaf : leaves) {
      const vec2 offset = (uv - leaf.centre) / leaf.length;
      const float along = glm::dot(offset, leaf.along);
      const float aside = glm::abs(offset.x * leaf.along.y - offset.y * leaf.along.x);
      const float alpha =
          glm::clamp(0.5f + 12 * (plumpness * (1 - along * along) - aside), 0.0f, 1.0f);
      if (alpha >= texel.a && alpha > 0) texel = {leaf.colour * (aside < 0.04f ? 1.35f : 1), alpha};
    }
    return texel;
  });
}

MaterialId addLeaves(Scene& scene, vec3 dark, vec3 light, float plumpness) {
  const auto image = paintLeaves(dark, light, plumpness);
  return scene.addMaterial({.colour = vec3(1),
                            .roughness = 0.55f,
                            .translucency = 0.5f,
                            .twoSided = true,
                            .colourImage = image},
                           {.mode = AlphaMode::Masked, .alpha = alphaFrom(*image)});
}

MaterialId addTextured(Scene& scene, vec3 colour, float roughness, float metres,
                       std::shared_ptr<Image> image) {
  return scene.addMaterial({.colour = colour,
                            .roughness = roughness,
                            .uvScale = 1 / metres,
                            .colourImage = std::move(image)});
}

}  // namespace

Materials::Materials(Scene& scene)
    : plaster(
          addTextured(scene, {0.86f, 0.8f, 0.7f}, 0.9f, 3, paintImage(256, courtyard::plaster))),
      stone(addTextured(scene, {0.78f, 0.64f, 0.46f}, 0.8f, 1.5f, paintImage(256, sandstone))),
      paving(addTextured(scene, vec3(1), 0.65f, 5, paintImage(1024, flagstones))),
      tiles(addTextured(scene, vec3(1), 0.25f, 1, paintImage(256, glazedTiles))),
      roof(addTextured(scene, {0.62f, 0.22f, 0.1f}, 0.8f, 2, paintImage(128, sandstone))),
      wood(addTextured(scene, {0.34f, 0.19f, 0.09f}, 0.7f, 1, paintImage(128, timber))),
      iron(scene.addMaterial({.colour = vec3(0.025f), .roughness = 0.45f})),
      water(scene.addMaterial({.colour = {0.03f, 0.2f, 0.22f}, .roughness = 0.08f})),
      paint(scene.addMaterial({.colour = vec3(1), .roughness = 0.85f})),
      cloth(scene.addMaterial({.colour = vec3(1), .translucency = 0.4f, .twoSided = true})),
      leaves(addLeaves(scene, {0.035f, 0.1f, 0.015f}, {0.14f, 0.27f, 0.04f}, 0.42f)),
      vine(addLeaves(scene, {0.1f, 0.2f, 0.02f}, {0.3f, 0.4f, 0.06f}, 0.6f)),
      blossom(addLeaves(scene, {0.5f, 0.015f, 0.13f}, {0.85f, 0.1f, 0.35f}, 0.55f)),
      fields(addTextured(scene, vec3(1), 1, 900, paintImage(1024, patchwork))),
      meadow(addTextured(scene, vec3(1), 1, 7, paintImage(256, sandstone))) {}

}  // namespace vsm::courtyard
