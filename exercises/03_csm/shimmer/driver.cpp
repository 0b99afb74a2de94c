// Reads lines of "sun, eye, target, field of view, near, far, map size". For each it prints the
// cascade's half width, the texel of a fixed point, and how far out the slice's corners lie.
#include <cstdio>

#include "03_csm/cascade_fit.hpp"
#include "common/app/platform/headless_context.hpp"

namespace {

bool read(glm::dvec3& v) { return std::scanf("%lf %lf %lf", &v.x, &v.y, &v.z) == 3; }

}  // namespace

int main() {
  const vsm::HeadlessContext context;
  const vsm::World world;
  vsm::gl::Profiler profiler;
  vsm::Frame frame(world, profiler);
  frame.size = {160, 90};
  vsm::Camera& camera = frame.camera;
  double nearMetres = 0;
  double farMetres = 0;
  int size = 0;
  while (read(frame.sun.direction) && read(camera.eye) && read(camera.target) &&
         std::scanf("%f %lf %lf %d", &camera.fovDegrees, &nearMetres, &farMetres, &size) == 4) {
    frame.sun.direction = glm::normalize(frame.sun.direction);
    const vsm::Slice slice{camera, frame.size, nearMetres, farMetres};
    const vsm::LightView view = vsm::fitCascade(frame, slice, {}, size);
    const auto across = [&](const glm::dvec3& point) {
      return glm::dvec2((point - view.origin) * view.worldFromLight) / view.halfWidth;
    };
    double outermost = 0;
    for (const glm::dvec3& corner : slice.corners()) {
      const glm::dvec2 place = glm::abs(across(corner));
      outermost = glm::max(outermost, glm::max(place.x, place.y));
    }
    const glm::dvec2 texel = (across(glm::dvec3(17, 3, -11)) + 1.0) * (size / 2.0);
    std::printf("%.12g %.12g %.12g %.12g\n", view.halfWidth, texel.x, texel.y, outermost);
  }
}
