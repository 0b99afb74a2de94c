#include "08_caching/caster_layers.hpp"

namespace vsm {

std::optional<std::vector<gpu::Invalidation>> CasterLayers::update(
    const Frame& frame, int staticThresholdFrames, std::span<const InstanceId> alsoRedraw) {
  const World& world = frame.world;
  const auto* changes = seenCommit_ ? world.changesSince(*seenCommit_) : nullptr;
  seenCommit_ = world.commitCount();

  layersChanged_ = layers_.size() != world.instances().size();
  layers_.resize(world.instances().size(), gpu::kStaticLayer);
  if (changes) {
    invalidations_.reserve(2 * changes->size());
    for (const InstanceChange& change : *changes) applyChange(frame, change);
    for (const InstanceId id : alsoRedraw) {
      // A caster that changed in this frame already has its invalidation.
      if (!isStatic(id) && unchangedFrameCounts_.at(id) > 0) invalidate(frame, id);
    }
    promoteUnchangedCasters(frame, staticThresholdFrames);
  } else {
    restart(world);
  }
  if (layersChanged_) buffer_.assign(layers_);

  if (!changes) return std::nullopt;
  return std::exchange(invalidations_, {});
}

void CasterLayers::restart(const World& world) {
  for (std::uint32_t index = 0; const std::optional<Instance>& instance : world.instances()) {
    setDynamic(InstanceId{index++}, instance && instance->animated);
  }
}

void CasterLayers::applyChange(const Frame& frame, const InstanceChange& change) {
  // Its old shadow has to go from the layer that it was in...
  if (change.before) invalidate(frame, change.id, *change.before, change.meshBoundsBefore);

  const std::optional<Instance>& now = frame.world.instance(change.id);
  if (!now || !change.before) {
    setDynamic(change.id, now && now->animated);
  } else if (change.moved(now)) {
    setDynamic(change.id, true);  // what has moved once will probably move again
  }

  // ...and its new one has to appear in the layer that it is in now.
  invalidate(frame, change.id);
}

void CasterLayers::promoteUnchangedCasters(const Frame& frame, int staticThresholdFrames) {
  std::vector<InstanceId> promoted;
  for (auto& [id, frameCount] : unchangedFrameCounts_) {
    if (frameCount++ >= staticThresholdFrames) promoted.push_back(id);
  }
  for (const InstanceId id : promoted) {
    setDynamic(id, false);
    invalidate(frame, id);  // the static layer does not hold it yet
  }
}

void CasterLayers::setDynamic(InstanceId id, bool dynamic) {
  layersChanged_ |= dynamic == isStatic(id);
  layers_[indexOf(id)] = dynamic ? gpu::kDynamicLayer : gpu::kStaticLayer;
  if (dynamic) {
    unchangedFrameCounts_[id] = 0;
  } else {
    unchangedFrameCounts_.erase(id);
  }
}

void CasterLayers::invalidate(const Frame& frame, InstanceId id) {
  const std::optional<Instance>& now = frame.world.instance(id);
  if (now) invalidate(frame, id, *now, frame.world.mesh(now->mesh).bounds);
}

void CasterLayers::invalidate(const Frame& frame, InstanceId id, const Instance& instance,
                              const Bounds& bounds) {
  const glm::dmat4& transform = instance.worldFromObject;
  gpu::Invalidation& box = invalidations_.emplace_back();
  box.centre = glm::dvec3(transform * glm::dvec4(bounds.centre(), 1)) - frame.camera.eye;
  box.halfX = transform[0] * bounds.halfSize().x;
  box.halfY = transform[1] * bounds.halfSize().y;
  box.halfZ = transform[2] * bounds.halfSize().z;
  box.dirtyLayers = layers_[indexOf(id)] | gpu::kDynamicLayer;
  box.casterMask = instance.casterMask;
  box.instance = indexOf(id);
}

}  // namespace vsm
