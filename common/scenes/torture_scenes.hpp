// Scenes that break shadow maps. Each is scored against the reference in the tests.
#pragma once

#include "common/scenes/scene.hpp"

namespace vsm {

void buildSealedRoom(Scene& scene);
void buildSheets(Scene& scene);
void buildRidge(Scene& scene);
void buildFarAway(Scene& scene);
void buildWires(Scene& scene);
void buildTerminator(Scene& scene);
void buildOverlap(Scene& scene);
void buildGlass(Scene& scene);
void buildMovers(Scene& scene);

/// Moves a scene that has no animation, camera and all.
void shiftScene(Scene& scene, const glm::dvec3& offset);

}  // namespace vsm
