// The parts of the courtyard scene. Its floor is at y = 0, and the view out is toward -Z.
#pragma once

#include "common/scenes/model.hpp"
#include "common/scenes/random.hpp"
#include "common/scenes/scene.hpp"

namespace vsm::courtyard {

struct Materials {
  explicit Materials(Scene& scene);

  MaterialId plaster, stone, paving, tiles, roof, wood, iron, water;
  MaterialId paint;  ///< White, so that vertex colours decide.
  MaterialId cloth;  ///< The same, but thin.
  MaterialId leaves, vine, blossom, fields, meadow;
};

/// What every part of the scene is built with.
struct Site {
  Scene& scene;
  Materials materials;
  Random random;
};

void buildCloister(Site& site);
void buildGarden(Site& site);
void buildLandscape(Site& site);
void buildWindmill(Site& site, glm::vec3 foot, float turnDegrees);

/// A wrought-iron railing, 1 m high, along +X from the model's origin.
void addRailing(Model& model, const Materials& materials, float length);

/// Cards of leaves, scattered through the outer part of an ellipsoid.
struct Foliage {
  glm::vec3 centre;
  glm::vec3 radii;
  int cards;
  float cardMetres;
};
void addFoliage(MeshBuilder& builder, Random& random, const Foliage& foliage);

Model makeOrangeTree(Site& site);
/// A cypress with its foot at the model's origin. `detail` is its number of sides.
void addCypress(MeshBuilder& builder, Random& random, float height, int detail);

}  // namespace vsm::courtyard
