// Houses, churches, fences and windmills, and the people on the road.
#include <array>
#include <glm/gtc/matrix_transform.hpp>

#include "common/scenes/coarser_meshes.hpp"
#include "common/scenes/valley/valley.hpp"

namespace vsm::valley {
namespace {

constexpr glm::vec3 kTimber(0.17f, 0.1f, 0.05f);
constexpr glm::vec3 kWhitewash(0.8f, 0.75f, 0.65f);
constexpr glm::vec3 kRoofTiles(0.42f, 0.14f, 0.07f);

/// `size` is half its length, the height of its eaves and half its depth. Its ridge runs along X.
MeshBuilder makeHouse(glm::vec3 size, glm::vec3 wall) {
  MeshBuilder house;
  const float ridge = size.y + 0.9f * size.z;
  house.painted(wall).box({-size.x, -2, -size.z}, size);
  house.box({0.4f * size.x, size.y, -0.4f}, {0.4f * size.x + 0.8f, ridge + 0.9f, 0.4f});
  for (const float turn : {0.0f, 180.0f}) {
    house.at(placeAt({}, turn))
        .painted(kTimber)
        .triangle(size, {size.x, size.y, -size.z}, {size.x, ridge, 0});
    house.painted(kRoofTiles)
        .beam({0, ridge + 0.1f, -0.05f}, {0, size.y - 0.6f, size.z + 0.8f},
              {2 * size.x + 1.4f, 0.2f});
    for (int floor = 0; floor < static_cast<int>(size.y / 2.5f); ++floor) {
      const float sill = 1 + 2.5f * static_cast<float>(floor);
      for (const float share : {-0.65f, 0.0f, 0.65f}) {
        const float x = share * size.x;
        house.painted(kTimber).box({x - 0.8f, sill, size.z},
                                   {x + 0.8f, sill + 1.1f, size.z + 0.06f});
        house.painted({0.02f, 0.03f, 0.04f})
            .box({x - 0.38f, sill + 0.06f, size.z}, {x + 0.38f, sill + 1.04f, size.z + 0.08f});
        house.box({size.x, sill, share * size.z - 0.35f},
                  {size.x + 0.06f, sill + 1.1f, share * size.z + 0.35f});
      }
    }
  }
  return house;
}

MeshData makeChurch() {
  MeshBuilder church = makeHouse({9, 7, 5}, kWhitewash);
  church.at(glm::mat4(1)).painted(kWhitewash).box({-14, -2, -2.5f}, {-9, 19, 2.5f});
  church.painted({0.12f, 0.2f, 0.17f}).lathe({-11.5f, 19, 0}, {{0, 0}, {4, 0}, {2, 2}, {0, 14}}, 8);
  return church.mesh;
}

MeshData makeMill() {
  MeshBuilder mill;
  mill.painted(kWhitewash).lathe({}, {{4.2f, -2}, {3.8f, 1}, {3.2f, 7}, {2.7f, 13}}, 48);
  mill.painted(kTimber).lathe({}, {{0, 4}, {5, 4}, {5, 4.2f}, {0, 4.2f}}, 48);
  mill.painted(kRoofTiles).ellipsoid({0, 13, 0}, {3, 2.8f, 3}, 48);
  mill.painted(kTimber).beam({0, 13.5f, 0}, {0, 13.5f, 5.6f}, glm::vec2(0.5f));
  return mill.mesh;
}

MeshData makeSails() {
  MeshBuilder sails;
  for (const float degrees : {0.0f, 90.0f, 180.0f, 270.0f}) {
    sails.at(glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 0, 1}))
        .painted(kTimber)
        .box({-0.13f, 0, -0.1f}, {0.13f, 11, 0.1f});
    for (int slat = 0; slat < 12; ++slat) {
      const float y = 2.2f + 0.73f * static_cast<float>(slat);
      sails.painted(kWhitewash).box({0.1f, y, -0.03f}, {2.1f, y + 0.5f, 0.03f});
    }
  }
  return sails.mesh;
}

MeshData makeFence() {
  MeshBuilder fence;
  fence.painted(2.0f * kTimber).box({-0.06f, -0.3f, -0.06f}, {0.06f, 1.2f, 0.06f});
  for (const float y : {0.35f, 0.68f, 1.0f})
    fence.beam({0, y, 0.07f}, {3, y, 0.07f}, {0.03f, 0.11f});
  return fence.mesh;
}

/// So many metres to the right of the road, with its X along it.
glm::dmat4 besideRoad(const Land& land, double along, float right, double ahead = 1) {
  const glm::vec2 way = glm::normalize(land.road(along + ahead) - land.road(along));
  return placeAt(land.groundAt(land.road(along) + right * glm::vec2(-way.y, way.x)),
                 glm::degrees(std::atan2(-way.y, way.x)));
}

}  // namespace

void addVillages(Scene& scene, const Land& land) {
  World& world = scene.world;
  const MaterialId paint = scene.addMaterial({.colour = glm::vec3(1), .roughness = 0.9f});
  const std::array houses{world.addMesh(makeHouse({5.5f, 5.4f, 4}, kWhitewash).mesh),
                          world.addMesh(makeHouse({4.5f, 3.2f, 3.5f}, {0.75f, 0.55f, 0.28f}).mesh),
                          world.addMesh(makeHouse({7, 5.2f, 4.5f}, {0.7f, 0.5f, 0.42f}).mesh)};
  const MeshId church = world.addMesh(makeChurch());
  const MeshId mill = addWithCoarserMeshes(world, makeMill());
  const MeshId sails = world.addMesh(makeSails());
  const MeshId fence = world.addMesh(makeFence());

  Random random(9);
  for (std::size_t village = 0; village < land.villages().size(); ++village) {
    const double centre = Land::alongRoadOfVillage(village);
    world.add({church, paint, besideRoad(land, centre + 10, 36)});
    for (int i = 0; i < 18; ++i) {
      const int row = i / 3;
      const double along = centre - 60 + 21 * row + random.between(-2, 2);
      const float right = std::array{12.0f, -13.0f, 54.0f}.at(i % 3) + random.between(-2, 2);
      if (i > 3 || right > 0)
        world.add({houses.at(random.below(3)), paint, besideRoad(land, along, right)});
    }
    for (int post = 0; post < 30; ++post)
      world.add({fence, paint, besideRoad(land, centre - 160 + 3 * post, -2.9f, 3),
                 castsAtSize(random.between(0.6f, 2.4f))});

    const glm::dmat4 foot = besideRoad(land, centre - 62, -36) * glm::dmat4(placeAt({}, -75));
    world.add({mill, paint, foot});
    const auto turned = [foot](double seconds) {
      return glm::rotate(glm::translate(foot, {0, 13.5, 5.4}), 0.4 + 0.5 * seconds, {0, 0, 1});
    };
    const InstanceId id = world.add({sails, paint, turned(0), kCastsNearby, true});
    scene.animations.emplace_back(
        [id, turned](World& in, double seconds) { in.move(id, turned(seconds)); });
  }
}

void addWalkers(Scene& scene, const Land& land) {
  const MaterialId cloth = scene.addMaterial({.colour = glm::vec3(1), .roughness = 1});
  MeshBuilder leg;  // it hangs from the hip
  leg.painted({0.08f, 0.08f, 0.12f}).lathe({}, {{0, -0.88f}, {0.06f, -0.88f}, {0.085f, 0}}, 10);
  const MeshId legMesh = scene.world.addMesh(leg.mesh);

  Random random(4);
  for (std::size_t i = 0; i < 6 * land.villages().size(); ++i) {
    MeshBuilder body;
    body.painted(random.inBox(glm::vec3(0.05f), {0.7f, 0.3f, 0.5f}))
        .lathe({}, {{0, 0.7f}, {0.22f, 0.7f}, {0.17f, 1.15f}, {0.2f, 1.42f}, {0, 1.52f}}, 12);
    for (const float side : {-1.0f, 1.0f})
      body.ellipsoid({0, 1.14f, 0.24f * side}, {0.055f, 0.32f, 0.055f}, 8);
    body.painted({0.65f, 0.42f, 0.3f}).ellipsoid({0, 1.61f, 0}, {0.1f, 0.12f, 0.095f}, 12);
    body.painted({0.6f, 0.48f, 0.2f})
        .lathe({0, 1.68f, 0}, {{0, 0}, {0.22f, 0}, {0.1f, 0.03f}, {0, 0.12f}}, 12);

    const double start = Land::alongRoadOfVillage(i / 6) - 118 + 19.0 * static_cast<double>(i % 6);
    const double way = i % 2 == 0 ? 1 : -1;
    const std::array meshes{scene.world.addMesh(body.mesh), legMesh, legMesh};
    for (std::size_t part = 0; part < meshes.size(); ++part) {
      const auto pose = [=, &land](double seconds) {
        const glm::dmat4 place = besideRoad(land, start + 1.3 * way * seconds, 1.1f, way);
        const double side = part == 1 ? 1 : -1;
        return part == 0 ? place
                         : glm::rotate(glm::translate(place, {0, 0.92, 0.09 * side}),
                                       0.42 * side * glm::sin(5.5 * seconds + start), {0, 0, 1});
      };
      const InstanceId id = scene.world.add({meshes.at(part), cloth, pose(0), kCastsNearby, true});
      scene.animations.emplace_back(
          [id, pose](World& world, double seconds) { world.move(id, pose(seconds)); });
    }
  }
}

}  // namespace vsm::valley
