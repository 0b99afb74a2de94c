// The long view: a ridge with the windmill, a valley of fields, and mountains 6 km away.
#include <glm/gtc/constants.hpp>

#include "common/scenes/courtyard/courtyard.hpp"

namespace vsm::courtyard {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec2 kWindmill(9, -72);

float groundHeight(vec2 place) {
  const float distance = glm::length(place);
  const float valley = -4 - 42 * glm::smoothstep(30.0f, 420.0f, distance);
  const float hills = 110 * (fractalNoise(place / 520.0f + 40.0f, 3) - 0.45f) *
                      glm::smoothstep(90.0f, 1100.0f, distance);
  float crests = 0;
  for (const float metres : {2600.0f, 1100.0f, 450.0f, 200.0f}) {
    crests += metres * (1 - glm::abs(2 * fractalNoise(place / metres + 11.0f, 1) - 1));
  }
  const float mountains = 0.2f * crests * glm::smoothstep(1800.0f, 6000.0f, distance);
  const vec2 fromMill = (place - kWindmill) / 20.0f;
  return valley + hills + mountains + 5.5f * glm::exp(-glm::dot(fromMill, fromMill));
}

vec3 onGround(vec2 place) { return {place.x, groundHeight(place), place.y}; }

/// The point at a bearing from -Z, in turns.
vec2 outFromTerrace(float turns, float distance) {
  const float angle = turns * glm::two_pi<float>();
  return distance * vec2(glm::sin(angle), -glm::cos(angle));
}

/// Rings that widen with distance, so that triangles look much the same size from the terrace.
void addRings(MeshBuilder& builder, int rings, float inner, float outer) {
  builder.sheet({200, rings}, [&](vec2 uv) {
    const float side = 2 * uv.x - 1;  // the view out gets most of the triangles
    const float turns = 0.5f * side * (0.3f + 0.7f * side * side);
    return onGround(outFromTerrace(turns, inner * glm::pow(outer / inner, uv.y)));
  });
}

void addTerrain(Model& model, const Materials& materials) {
  addRings(model[materials.fields], 32, 130, 2200);

  // Meadow near by, and forest rising to bare rock far away.
  MeshBuilder& wild = model[materials.meadow];
  addRings(wild, 22, 8, 130);
  addRings(wild, 44, 2200, 7200);
  for (Vertex& vertex : wild.mesh.vertices) {
    const vec2 place(vertex.position.x, vertex.position.z);
    const vec3 meadow =
        glm::mix(vec3(0.1f, 0.17f, 0.03f), vec3(0.3f, 0.29f, 0.07f), fractalNoise(place / 9.0f, 2));
    const float height = vertex.position.y + 400 * fractalNoise(place / 300.0f, 2);
    const vec3 mountain = glm::mix(vec3(0.04f, 0.08f, 0.03f), vec3(0.36f, 0.3f, 0.25f),
                                   glm::smoothstep(480.0f, 760.0f, height));
    vertex.colour = glm::vec4(glm::length(place) < 1000 ? meadow : mountain, 1) * 255.0f;
  }
}

void addWoods(Model& model, Site& site) {
  Random& random = site.random;
  for (int i = 0; i < 1500; ++i) {
    const float turns = i % 4 == 0 ? random.between(-0.5f, 0.5f) : random.between(-0.12f, 0.12f);
    const vec2 place = outFromTerrace(turns, 130 * glm::pow(14.0f, random.between(0, 1)));
    if (fractalNoise(place / 110.0f + 70.0f, 2) < 0.52f) continue;

    model.transform = placeAt(onGround(place) - vec3(0, 0.6f, 0), random.between(0, 360));
    MeshBuilder& paint = model[site.materials.paint];
    if (i % 3 == 0) {
      addCypress(paint, random, random.between(11, 17), 5);
    } else {
      const float radius = random.between(2.5f, 4.5f);
      paint.painted(random.inBox({0.04f, 0.08f, 0.02f}, {0.08f, 0.12f, 0.03f}));
      paint.ellipsoid({0, 0.8f * radius, 0}, vec3(1, 0.9f, 1) * radius, 7);
      paint.ellipsoid({0.8f * radius, 0.5f * radius, 0}, vec3(0.7f * radius), 6);
    }
  }
}

}  // namespace

void buildLandscape(Site& site) {
  World& world = site.scene.world;
  Model land;
  addTerrain(land, site.materials);
  addWoods(land, site);
  for (const vec2 place : {vec2(-9, -26), vec2(-12.5f, -33), vec2(-15, -42), vec2(15, -24),
                           vec2(18, -33), vec2(22, -82), vec2(27, -90), vec2(-19, -75)}) {
    land.transform = placeAt(onGround(place) - vec3(0, 0.3f, 0));
    addCypress(land[site.materials.paint], site.random, site.random.between(10, 14), 22);
  }
  land.place(world);
  buildWindmill(site, onGround(kWindmill), 28);
}

}  // namespace vsm::courtyard
