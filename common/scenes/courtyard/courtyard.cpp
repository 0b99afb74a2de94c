#include "common/scenes/courtyard/courtyard.hpp"

#include "common/scenes/catalogue.hpp"

namespace vsm {

void buildCourtyard(Scene& scene) {
  courtyard::Site site{scene, courtyard::Materials(scene), Random(7)};
  buildCloister(site);
  buildGarden(site);
  buildLandscape(site);

  scene.camera = {.eye = {2.6, 2.3, 8.6}, .target = {-0.7, 2.0, -4}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.85, 0.5, 0.08));
}

}  // namespace vsm
