#include "common/app/viewer/camera_control.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

namespace vsm {
namespace {

/// Turns `offset` about the vertical and then up or down, stopping short of the poles.
glm::dvec3 turned(const glm::dvec3& offset, glm::dvec2 radians) {
  if (radians == glm::dvec2(0)) return offset;
  const double length = glm::length(offset);
  const double yaw = std::atan2(offset.x, offset.z) + radians.x;
  const double pitch = glm::clamp(glm::asin(offset.y / length) + radians.y, -1.55, 1.55);
  return length * glm::dvec3(glm::sin(yaw) * glm::cos(pitch), glm::sin(pitch),
                             glm::cos(yaw) * glm::cos(pitch));
}

/// Along the great circle, at an even pace. Opposite directions are joined over any circle.
glm::dvec3 swing(const glm::dvec3& from, const glm::dvec3& to, double share) {
  const glm::dvec3 cross = glm::cross(from, to);
  const double sine = glm::length(cross);
  const glm::dvec3 axis = sine > 1e-12 ? cross / sine : basisAround(from)[0];
  return glm::angleAxis(share * std::atan2(sine, glm::dot(from, to)), axis) * from;
}

}  // namespace

void steer(Camera& camera, const Input& input, double seconds) {
  const double fov = glm::radians(double{camera.fovDegrees});
  if (input.look != glm::dvec2(0)) {
    camera.target = camera.eye + turned(camera.target - camera.eye, -1.5 * fov * input.look);
  }
  if (input.orbit != glm::dvec2(0) || input.scroll != 0) {
    const glm::dvec3 offset = turned(camera.eye - camera.target, glm::dvec2(-3, 3) * input.orbit);
    const double distance = glm::clamp(glm::length(offset) * glm::pow(0.87, input.scroll),
                                       2.0 * camera.nearMetres, 1e7);
    camera.eye = camera.target + glm::normalize(offset) * distance;
  }

  const glm::dmat3 axes = camera.worldFromView();
  const double distance = glm::distance(camera.eye, camera.target);
  const glm::dvec3 flight = glm::dmat3(axes[0], {0, 1, 0}, axes[2]) * input.movement;
  const glm::dvec3 shift = flight * (input.fast ? 1.5 : 0.25) * distance * seconds +
                           axes * glm::dvec3(-input.pan.x, input.pan.y, 0) * fov * distance;
  camera.eye += shift;
  camera.target += shift;
}

Shot shotAlongPath(Shot start, const Options& options, int number) {
  const double share = static_cast<double>(number) / std::max(options.frames.value_or(1) - 1, 1);
  if (options.cameraTo) {
    Camera& camera = start.camera;
    const glm::dvec3 sight = camera.target - camera.eye;
    camera.eye += (options.cameraTo->eye - camera.eye) * share;
    camera.target += (options.cameraTo->target - camera.target) * share;
    // On a path that turns right around, the eye passes through the target.
    if (glm::distance(camera.eye, camera.target) < 1e-9) camera.target = camera.eye + sight;
  }
  if (options.sunTo) start.sun.direction = swing(start.sun.direction, *options.sunTo, share);
  return start;
}

}  // namespace vsm
