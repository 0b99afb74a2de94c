// A light that an animation moves, until somebody else changes or removes it.
#pragma once

#include "common/world/world.hpp"

namespace vsm {

class MovingLight {
 public:
  MovingLight(World& world, const LocalLight& light)
      : id_(world.lights().add(light)), last_(light) {}

  LightId id() const { return id_; }

  void moveTo(World& world, const LocalLight& light) {
    const LocalLight* now = world.lights().find(id_);
    if (!now || *now != last_) return;
    world.lights().replace(id_, light);
    last_ = light;
  }

 private:
  LightId id_;
  LocalLight last_;
};

/// The light, carried by a transform. Its range and radius stay in metres.
inline LocalLight placed(LocalLight light, const glm::dmat4& place) {
  light.position = place * glm::dvec4(light.position, 1);
  const glm::dvec3 direction = glm::dmat3(place) * glm::dvec3(light.direction);
  if (glm::length(direction) > 0) light.direction = glm::normalize(direction);
  return light;
}

}  // namespace vsm
