#include "common/scenes/valley/streamer.hpp"

#include <algorithm>
#include <utility>

namespace vsm::valley {

Streamer::Streamer(const Land& land, ChunkLayer layer)
    : land_(land),
      layer_(std::move(layer)),
      side_(static_cast<int>(static_cast<float>(land.tiles()) * kTileMetres / layer_.chunkMetres)),
      tiers_(static_cast<std::size_t>(side_) * side_, kAbsent) {}

void Streamer::update(World& world, const glm::dvec3& eye, const ValleySettings& settings) {
  vacant_.insert(vacant_.end(), justVacated_.begin(), justVacated_.end());
  justVacated_.clear();

  // Nothing is looked at again until the eye has moved by a good part of a chunk.
  const float step = layer_.chunkMetres / 8;
  const glm::vec3 nearby = glm::clamp(eye, -1e6, 1e6);
  const glm::vec3 rounded =
      step * glm::round((nearby - glm::vec3(0, land_.heightAt({nearby.x, nearby.z}), 0)) / step);
  if (rounded == eye_ && settings == settings_) return;
  eye_ = rounded;
  settings_ = settings;

  const auto chunkAt = [&](float offset) {
    return glm::clamp(
        glm::ivec2((glm::vec2(eye_.x, eye_.z) + offset - land_.corner()) / layer_.chunkMetres), 0,
        side_ - 1);
  };
  const auto renew = [&] {
    for (int z = first_.y; z <= last_.y; ++z) {
      for (int x = first_.x; x <= last_.x; ++x) exchange(world, {x, z}, tierOf({x, z}));
    }
  };
  renew();  // where it was
  first_ = chunkAt(-reachMetres() - 1);
  last_ = chunkAt(reachMetres() + 1);
  renew();  // and where it is
}

float Streamer::reachMetres() const {
  const float view = 1000 * settings_->viewKm;
  return layer_.reachesHorizon ? view
                               : std::min(view, layer_.tierMetres.back() * settings_->detail);
}

std::int8_t Streamer::tierOf(glm::ivec2 chunk) const {
  const glm::vec2 centre = land_.corner() + (glm::vec2(chunk) + 0.5f) * layer_.chunkMetres;
  const glm::vec2 apart =
      glm::max(glm::abs(centre - glm::vec2(eye_.x, eye_.z)) - layer_.chunkMetres / 2, 0.0f);
  const float distance = glm::length(glm::vec3(apart, eye_.y));
  if ((layer_.reachesHorizon ? glm::length(apart) : distance) > reachMetres()) return kAbsent;
  return static_cast<std::int8_t>(std::ranges::count_if(
      layer_.tierMetres, [&](float metres) { return metres * settings_->detail < distance; }));
}

void Streamer::exchange(World& world, glm::ivec2 chunk, std::int8_t tier) {
  const int index = chunk.y * side_ + chunk.x;
  const std::int8_t before = std::exchange(tiers_[index], tier);
  if (before == tier) return;
  const bool swap = !layer_.reachesHorizon || (before != kAbsent && tier != kAbsent);

  std::vector<InstanceId>& ids = residents_[index];
  for (const InstanceId id : std::exchange(ids, {})) {
    world.remove(id);
    if (swap) world.noteSwap(id);
    justVacated_.push_back(id);
  }

  std::vector<Instance> instances;
  if (tier != kAbsent)
    layer_.fill(land_.corner() + glm::vec2(chunk) * layer_.chunkMetres, tier, instances);
  for (const Instance& instance : instances) {
    if (vacant_.empty()) {
      ids.push_back(world.add(instance));
    } else {
      world.refill(ids.emplace_back(vacant_.back()), instance);
      vacant_.pop_back();
    }
    if (swap) world.noteSwap(ids.back());
  }
  if (ids.empty()) residents_.erase(index);
}

}  // namespace vsm::valley
