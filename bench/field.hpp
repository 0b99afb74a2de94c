// A plain scene that can be made as wide and as crowded as a sweep needs.
#pragma once

#include "common/scenes/scene.hpp"

namespace vsm::bench {

/// Rings of obelisks ahead of the camera, out to `metres`. They grow with their distance, so that
/// every ring shows. Behind the camera stand `instancesBehind` more.
void buildField(Scene& scene, float metres, int instancesBehind);

}  // namespace vsm::bench
