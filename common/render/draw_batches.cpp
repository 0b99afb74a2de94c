#include "common/render/draw_batches.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <unordered_map>

namespace vsm {
namespace {

/// As OpenGL reads it.
struct IndirectDraw {
  std::uint32_t indexCount, instanceCount, firstIndex, baseVertex, baseInstance;
};

}  // namespace

void DrawBatches::gather(const Frame& frame) {
  const World& world = frame.world;
  const Frustum frustum(glm::translate(
      glm::dmat4(frame.camera.clipFromWorld(frame.size, frame.jitterPixels)), -frame.camera.eye));
  std::unordered_map<InstanceId, const glm::dmat4*> previousPlaces;
  for (const InstanceChange& change : world.changes()) {
    if (change.moved(world.instance(change.id)))
      previousPlaces[change.id] = &change.before->worldFromObject;
  }

  // Four for each material, of which most stay empty.
  batches_.assign(4 * world.materials().size(), {});
  std::vector<DrawRun> runs;
  for (std::uint32_t index = 0; index < world.instances().size(); ++index) {
    const std::optional<Instance>& instance = world.instances()[index];
    runs.clear();
    if (instance) cullInstance(world, InstanceId{index}, frustum, runs);
    if (runs.empty()) continue;

    const bool mirrored = glm::determinant(glm::dmat3(instance->worldFromObject)) < 0;
    DrawBatch& batch = batches_[4 * indexOf(instance->material) + (mirrored ? 2 : 0) +
                                (instance->receivesShadows ? 0 : 1)];
    batch.material = instance->material;
    batch.mirrored = mirrored;
    batch.exempt = !instance->receivesShadows;
    const auto previous = previousPlaces.find(InstanceId{index});
    for (const DrawRun& run : runs) {
      if (previous == previousPlaces.end()) {
        batch.atRest.push_back(run);
      } else {
        batch.moved.push_back({run, *previous->second});
      }
    }
  }
  std::erase_if(batches_,
                [](const DrawBatch& batch) { return batch.atRest.empty() && batch.moved.empty(); });
  upload();
}

void DrawBatches::upload() {
  std::vector<IndirectDraw> commands;
  for (DrawBatch& batch : batches_) {
    batch.firstCommand = commands.size();
    for (const DrawRun& run : batch.atRest)
      commands.push_back({run.indexCount, 1, run.firstIndex, 0, indexOf(run.instance)});
  }
  commands_.assign(commands);
}

void DrawBatches::drawAtRest(const DrawBatch& batch) const {
  if (batch.atRest.empty()) return;
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.id());
  glMultiDrawElementsIndirect(
      GL_TRIANGLES, GL_UNSIGNED_INT,
      reinterpret_cast<const void*>(batch.firstCommand * sizeof(IndirectDraw)),
      static_cast<GLsizei>(batch.atRest.size()), 0);
}

}  // namespace vsm
