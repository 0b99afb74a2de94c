#include "09_multi_draw/receiver_masks.hpp"

#include <algorithm>

namespace vsm {

void ReceiverMasks::selectCasters(const World& world, const MaskSettings& settings,
                                  PageCache& cache) {
  enabled_ = settings.enabled;
  std::vector<InstanceId> movingCasters;
  const auto minTriangleCount = static_cast<std::size_t>(settings.minTriangles);
  std::size_t triangleCount = 0;
  for (const InstanceChange& change : world.changes()) {
    if (!enabled_ || !(change.onlyMoved || change.moved(world.instance(change.id)))) continue;
    movingCasters.push_back(change.id);
    if (triangleCount < minTriangleCount)
      triangleCount += world.mesh(world.instance(change.id)->mesh).indices.size() / 3;
  }
  if (triangleCount < minTriangleCount) movingCasters.clear();

  // Whatever was masked in the last frame must be drawn again, even if it has not changed since.
  cache.redrawCasters(std::exchange(maskedCasters_, std::move(movingCasters)));
}

bool ReceiverMasks::prepare(const World& world, const PageCache& cache, std::size_t pageCount) {
  maskAll_ = enabled_ && !cache.usesStaticLayer();
  if (!cache.settings().enabled) maskedCasters_.clear();
  // A caster that has become static since it moved must be drawn into the static layer unmasked.
  std::erase_if(maskedCasters_, [&](InstanceId id) { return cache.casters().isStatic(id); });
  maskSome_ = !maskedCasters_.empty();
  if (!maskAll_ && !maskSome_) return false;

  std::vector<std::uint32_t> bits(world.instances().size() / 32 + 1);
  for (const InstanceId id : maskedCasters_) bits[indexOf(id) / 32] |= 1U << indexOf(id) % 32;
  casterBits_.assign(bits);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's masks -> their clearing
  for (gl::Buffer* masks : {&receiverMasks_, &readCells_}) {
    masks->reserve(pageCount * sizeof(glm::uvec2));
    masks->fill(0);
  }

  return true;
}

void ReceiverMasks::bindTo(gl::Pass& pass) const {
  pass.bind("MaskedCasters", casterBits_)
      .bind("ReceiverMasks", receiverMasks_)
      .bind("ReadCells", readCells_)
      .set("maskAll", maskAll_)
      .set("maskSome", maskSome_);
}

void ReceiverMaskBuilder::buildMasks(const Frame& frame, const Maps& maps,
                                     const PageReceivers& receivers, const PageCache& cache,
                                     const PhysicalPages& pages, ReceiverMasks& masks) {
  if (!masks.prepare(frame.world, cache, pages.pageCount())) return;

  const auto timer = frame.time("mask");
  maskReceivers_.use().with(frame, maps, pages, masks).dispatchOver(frame.size);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the receivers' cells -> their dilation

  spreadMasks_.use().with(maps, receivers, pages, masks).dispatchGroups(pages.pageCount());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the cells that are read -> culling
}

}  // namespace vsm
