// Reads one line for each frame: the x of a triangle's instance, then its three vertices. Prints a
// line for each: whether it is static, then the layers, centre and reach of each box, or "all".
#include <cstdio>

#include "08_caching/caster_layers.hpp"
#include "common/app/platform/headless_context.hpp"

int main() {
  using namespace vsm;
  constexpr int kQuietFrames = 4;
  const HeadlessContext context;
  World world;
  gl::Profiler profiler;
  Frame frame(world, profiler);
  frame.camera.eye = glm::dvec3(0);
  CasterLayers layers;

  std::vector<Vertex> pose(3);
  const MeshId mesh = world.addMesh({pose, {0, 1, 2}});
  const InstanceId id = world.add({.mesh = mesh, .material = world.addMaterial({})});
  for (double x = 0; std::scanf("%lf", &x) == 1;) {
    bool deformed = false;
    for (Vertex& vertex : pose) {
      glm::vec3 place(0);
      if (std::scanf("%f %f %f", &place.x, &place.y, &place.z) != 3) return 1;
      deformed |= place != vertex.position;
      vertex.position = place;
    }
    if (deformed) world.deform(mesh, pose);
    glm::dmat4 worldFromObject(1);
    worldFromObject[3].x = x;
    world.move(id, worldFromObject);
    world.commit();

    const auto boxes = layers.update(frame, kQuietFrames, {});
    std::printf("%d%s", layers.isStatic(id), boxes ? "" : " all");
    for (const gpu::Invalidation& box : boxes.value_or(std::vector<gpu::Invalidation>{})) {
      const glm::vec3 reach = glm::abs(box.halfX) + glm::abs(box.halfY) + glm::abs(box.halfZ);
      std::printf(" %u %f %f %f %f %f %f", box.dirtyLayers, box.centre.x, box.centre.y,
                  box.centre.z, reach.x, reach.y, reach.z);
    }
    std::puts("");
  }
}
