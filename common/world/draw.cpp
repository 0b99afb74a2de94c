#include "common/world/draw.hpp"

namespace vsm {

Frustum::Frustum(const glm::dmat4& clipFromWorld) {
  const glm::dmat4 rows = glm::transpose(clipFromWorld);
  planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
}

Frustum Frustum::inObjectSpace(const glm::dmat4& worldFromObject) const {
  Frustum local = *this;
  local.planes_ = glm::transpose(worldFromObject) * planes_;
  return local;
}

bool Frustum::touches(const glm::dvec3& centre, const glm::dvec3& halfSize) const {
  for (int side = 0; side < 4; ++side) {
    const glm::dvec3 normal(planes_[side]);
    if (glm::dot(normal, centre) + glm::dot(glm::abs(normal), halfSize) + planes_[side].w < 0) {
      return false;
    }
  }
  return true;
}

void cullInstance(const World& world, InstanceId id, const Frustum& frustum,
                  std::vector<DrawRun>& runs) {
  const Instance& instance = *world.instance(id);
  const Mesh& mesh = world.mesh(instance.mesh);
  const Frustum local = frustum.inObjectSpace(instance.worldFromObject);
  if (!local.touches(mesh.bounds.centre(), mesh.bounds.halfSize())) return;

  const std::uint32_t meshStart = world.buffers().firstIndex(indexOf(instance.mesh));
  bool running = false;
  for (const gpu::Meshlet& meshlet : mesh.meshlets) {
    const bool visible = local.touches(meshlet.centre, meshlet.halfSize);
    if (visible && !running) runs.push_back({id, meshStart + meshlet.firstIndex, 0});
    if (visible) runs.back().indexCount += meshlet.indexCount;
    running = visible;
  }
}

void resetCasterState() {
  glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_SCISSOR_TEST);
}

void draw(const DrawRun& run, int copies) {
  const std::uintptr_t offset = run.firstIndex * sizeof(std::uint32_t);
  glDrawElementsInstancedBaseInstance(GL_TRIANGLES, static_cast<GLsizei>(run.indexCount),
                                      GL_UNSIGNED_INT, reinterpret_cast<const void*>(offset),
                                      copies, indexOf(run.instance));
}

}  // namespace vsm
