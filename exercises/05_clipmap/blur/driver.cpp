// Reads the direction of the sun, then one position of the eye per frame. Prints for each frame and
// level: the virtual texel of the eye, the virtual texel of the world's origin, and the anchor.
#include <cstdio>

#include "05_clipmap/clipmap.hpp"
#include "common/app/platform/headless_context.hpp"

int main() {
  const vsm::HeadlessContext context;
  const vsm::World world;
  vsm::gl::Profiler profiler;
  vsm::Frame frame(world, profiler);
  vsm::Clipmap clipmap;

  const auto read = [](glm::dvec3& v) { return std::scanf("%lf %lf %lf", &v.x, &v.y, &v.z) == 3; };
  if (!read(frame.sun.direction)) return 1;
  frame.sun.direction = glm::normalize(frame.sun.direction);
  while (read(frame.camera.eye)) {
    frame.camera.target = frame.camera.eye + glm::dvec3(3, -1, -4);
    clipmap.centreOnCamera(frame, {});
    for (const vsm::MapLayout& level : clipmap.layouts()) {
      const glm::dvec4 eye = level.mapFromWorld() * glm::dvec4(frame.camera.eye, 1);
      const glm::dvec4 origin = level.mapFromWorld()[3];
      std::printf("%.17g %.17g %.17g %.17g %.17g %.17g %.17g\n", eye.x, eye.y, origin.x, origin.y,
                  level.anchor.x, level.anchor.y, level.anchor.z);
    }
  }
}
