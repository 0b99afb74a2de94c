// The terrain, the lake and the road.
#include "common/core/parallel.hpp"
#include "common/scenes/valley/valley.hpp"

namespace vsm::valley {
namespace {

/// Grey mottling that repeats, to break up triangles that are 32 m wide.
std::shared_ptr<const Image> makeMottling() {
  constexpr int kSide = 256;
  auto image = std::make_shared<Image>(Image{{kSide, kSide}, {}});
  for (int i = 0; i < kSide * kSide; ++i) {
    const glm::vec2 uv = glm::vec2(i % kSide, i / kSide) / float{kSide};
    const float grey =
        0.6f + 0.1f * fractalNoise(32.0f * uv, 2, 32) + 0.3f * fractalNoise(128.0f * uv, 2, 128);
    image->texels.emplace_back(glm::vec4(glm::vec3(grey), 1) * 255.0f);
  }
  return image;
}

glm::vec3 groundColour(const Land& land, glm::vec2 place) {
  const float height = land.heightAt(place);
  const float steepness = glm::length(land.slopeAt(place, kCellMetres));
  const float altitude = height / land.scale() + 500 * (land.noise(place, 300, 3) - 0.5f);

  glm::vec3 colour = glm::mix(glm::vec3(0.2f, 0.33f, 0.06f), glm::vec3(0.42f, 0.42f, 0.1f),
                              glm::smoothstep(0.35f, 0.75f, land.noise(place, 110, 2)));
  colour = glm::mix(colour, glm::vec3(0.09f, 0.15f, 0.05f), land.forestAt(place));
  colour = glm::mix(glm::vec3(0.5f, 0.45f, 0.3f), colour, glm::smoothstep(-1.0f, 3.0f, height));
  colour = glm::mix(
      colour,
      glm::vec3(0.3f, 0.29f, 0.29f) * (0.55f + 0.9f * land.noise(place + 0.7f * height, 90, 2)),
      glm::smoothstep(0.9f, 1.3f, steepness + altitude / 1700));
  return glm::mix(colour, glm::vec3(1),
                  glm::smoothstep(1250.0f, 1400.0f, altitude - 450 * (steepness - 0.4f)));
}

MeshData makeTile(const Land& land, glm::vec2 corner) {
  MeshData tile;
  for (std::uint32_t z = 0; z <= kTileCells; ++z) {
    for (std::uint32_t x = 0; x <= kTileCells; ++x) {
      const glm::vec2 local = kCellMetres * glm::vec2(x, z);
      const glm::vec2 slope = land.slopeAt(corner + local, kCellMetres);
      tile.vertices.push_back(
          {.position = {local.x, land.heightAt(corner + local), local.y},
           .uv = local,
           .normal = glm::normalize(glm::vec3(-slope.x, 1, -slope.y)),
           .colour = glm::vec4(groundColour(land, corner + local), 1) * 255.0f});
      const std::uint32_t here = z * (kTileCells + 1) + x;
      const std::uint32_t next = here + kTileCells + 1;
      if (x < kTileCells && z < kTileCells)
        tile.indices.insert(tile.indices.end(), {here, next + 1, here + 1, here, next, next + 1});
    }
  }
  return tile;
}

}  // namespace

ChunkLayer makeGround(Scene& scene, const Land& land) {
  const std::size_t side = land.tiles();
  std::vector<std::shared_ptr<const Mesh>> tiles(side * side);
  parallelFor(tiles.size(), [&](std::size_t i) {
    tiles[i] = std::make_shared<const Mesh>(
        makeTile(land, land.corner() + kTileMetres * glm::vec2(i % side, i / side)));
  });
  const std::size_t firstMesh = scene.world.meshes().size();
  for (auto& tile : tiles) scene.world.addMesh(std::move(tile));
  const MaterialId earth = scene.addMaterial({.colour = glm::vec3(1),
                                              .roughness = 1,
                                              .uvScale = 1.0f / 16,
                                              .colourImage = makeMottling()});

  return {kTileMetres,
          {},
          true,
          [=, &land](glm::vec2 corner, int /*tier*/, std::vector<Instance>& out) {
            const glm::uvec2 tile((corner - land.corner()) / kTileMetres);
            out.push_back({static_cast<MeshId>(firstMesh + tile.y * side + tile.x), earth,
                           placeAt({corner.x, 0, corner.y})});
          }};
}

// Neither casts a shadow. Both only cost the pages that they read.
void addLakeAndRoad(Scene& scene, const Land& land) {
  const glm::vec2 reach = 1.4f * land.lakeRadii();
  MeshBuilder lake;
  lake.sheet({16, 16}, [&](glm::vec2 uv) {
    return glm::vec3(reach.x * (2 * uv.x - 1), 0, reach.y * (1 - 2 * uv.y));
  });
  const MaterialId water = scene.addMaterial(
      {.colour = {0.02f, 0.13f, 0.15f}, .translucency = 0.1f}, {.seeThrough = true});
  scene.world.add(
      {.mesh = scene.world.addMesh(std::move(lake.mesh)), .material = water, .casterMask = 0});

  MeshBuilder road;
  road.sheet({static_cast<int>(land.roadMetres() / 2), 2}, [&](glm::vec2 uv) {
    const double along = uv.x * land.roadMetres();
    const glm::vec2 ahead = glm::normalize(land.road(along + 1) - land.road(along - 1));
    const float width = 3 + 1.6f * land.noise(land.road(along), 5, 2);
    return land.groundAt(land.road(along) + (uv.y - 0.5f) * width * glm::vec2(ahead.y, -ahead.x)) +
           glm::vec3(0, 0.05f, 0);
  });
  const MaterialId gravel = scene.addMaterial({.colour = {0.62f, 0.52f, 0.38f},
                                               .roughness = 1,
                                               .uvScale = 0.25f,
                                               .colourImage = makeMottling()});
  scene.world.add(
      {.mesh = scene.world.addMesh(std::move(road.mesh)), .material = gravel, .casterMask = 0});
}

}  // namespace vsm::valley
