#include "common/reference/reference.hpp"

#include "common/core/parallel.hpp"
#include "common/reference/emitter.hpp"

namespace vsm {

WorldSnapshot::WorldSnapshot(const World& world)
    : meshes(world.meshes().begin(), world.meshes().end()),
      materials(world.materials().begin(), world.materials().end()) {
  for (const std::optional<Instance>& instance : world.instances()) {
    if (instance) instances.push_back(*instance);
  }
}

std::shared_ptr<const ReferenceImage> Reference::poll(const World& world, const Shot& shot) {
  const auto* changes = world.changesSince(std::exchange(seenCommit_, world.commitCount()));
  worldChanged_ |= !changes || !changes->empty();
  if (std::exchange(shot_, shot) != shot || worldChanged_) cancelled_ = true;

  const bool ended =
      job_.valid() && job_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  if (ended) job_.get();  // passes on what it threw
  if (cancelled_ && !job_.valid()) {
    // Floats are exact enough only near the tracer's origin, so that follows the camera.
    std::optional<WorldSnapshot> snapshot;
    if (std::exchange(worldChanged_, false) || glm::distance(origin_, shot.camera.eye) > 20) {
      snapshot.emplace(world);
      origin_ = shot.camera.eye;
    }
    latest_ = nullptr;
    cancelled_ = false;
    job_ = std::async(std::launch::async, &Reference::trace, this, std::move(snapshot), shot);
  }
  const std::scoped_lock lock(mutex_);
  return cancelled_ ? nullptr : latest_;
}

std::shared_ptr<const ReferenceImage> Reference::finish(const World& world, const Shot& shot) {
  for (;;) {
    auto image = poll(world, shot);
    if (!job_.valid()) return image;
    job_.wait();
  }
}

// Kept from one light to the next.
void Reference::findSurfaces(const Shot& shot) {
  if (surfacesFor_ == std::pair(shot.camera, shot.size)) return;
  const std::size_t width = shot.size.x;
  surfaces_.assign(width * shot.size.y, std::nullopt);
  const glm::vec3 eye = shot.camera.eye - origin_;

  parallelFor(shot.size.y, [&](std::size_t y) {
    for (std::size_t x = 0; x < width && !cancelled_; ++x) {
      std::optional<SurfaceHit>& hit = surfaces_[y * width + x];
      const auto at = [&](double depth) {
        return shot.camera.pointAt(glm::dvec2(x, y) + 0.5, depth, shot.size);
      };
      hit = tracer_->firstHit(eye + glm::vec3(at(0)), at(1) - at(0));
      if (!hit) continue;
      // Just clear of the rounding errors in the hit point: 0.1 mm at 10 m.
      hit->position +=
          hit->normal * 1e-5f * (glm::length(eye) + glm::distance(eye, hit->position) + 1);
    }
  });
  surfacesFor_.reset();
  if (!cancelled_) surfacesFor_.emplace(shot.camera, shot.size);
}

void Reference::trace(const std::optional<WorldSnapshot>& changedWorld, const Shot& shot) {
  if (changedWorld) {
    tracer_ = buildTracer(*changedWorld, origin_);
    surfacesFor_.reset();
  }
  findSurfaces(shot);

  const Emitter light(shot, origin_);
  ReferenceImage image;
  std::vector<std::size_t> traced;  // the pixels that need shadow rays
  for (const std::optional<SurfaceHit>& hit : surfaces_) {
    const float cosine = hit ? light.cosineAt(*hit) : 1;
    if (hit && cosine > 0 && hit->receivesShadows && light.castsShadows())
      traced.push_back(image.visibility.size());
    image.visibility.push_back(cosine > 0 ? 1 : 0);
    image.scored.push_back(hit && cosine > 0.1f ? 1 : 0);
  }

  // One ray gives a first picture at once, and all that a hard shadow needs.
  constexpr std::size_t kBatch = 256;
  const int total = light.rayCount();
  std::vector<float> sums(traced.size());
  for (int done = 0; done < total && !cancelled_;) {
    std::vector<glm::vec2> points;
    do {
      points.push_back(light.point(done++));
    } while (done > 1 && done % 16 != 0);

    parallelFor((traced.size() + kBatch - 1) / kBatch, [&](std::size_t batch) {
      const std::size_t end = std::min((batch + 1) * kBatch, traced.size());
      for (std::size_t i = batch * kBatch; i < end && !cancelled_; ++i) {
        sums[i] += light.lightFrom(points, *surfaces_[traced[i]], *tracer_);
        image.visibility[traced[i]] = sums[i] / static_cast<float>(done);
      }
    });
    image.progress = static_cast<float>(done) / static_cast<float>(total);
    auto published = std::make_shared<const ReferenceImage>(image);
    const std::scoped_lock lock(mutex_);
    latest_ = std::move(published);
  }
}

}  // namespace vsm
