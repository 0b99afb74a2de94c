#include "common/world/lights.hpp"

#include <stdexcept>

#include "common/core/require.hpp"
#include "common/core/serial.hpp"
#include "common/world/world_buffers.hpp"

namespace vsm {
namespace {

void validate(const LocalLight& light) {
  const float length = glm::length(light.direction);
  require(glm::length(light.position) < 1e10, "a light's position must be within 1e10 m");
  require(length > 0 && std::isfinite(length), "a light's direction must be finite and not zero");
  require(light.coneDegrees >= 0.1f && light.coneDegrees <= LocalLight::kAllAround,
          "a light's cone must be from 0.1 to 360 degrees");
  require(std::abs(light.lodBias) <= 8, "a light's resolution bias must be from -8 to 8");
  require(light.fadeShare >= 0 && light.fadeShare <= 1, "a light's fade must be from 0 to 1");
  require(light.rangeMetres >= 1e-3f && light.rangeMetres <= 1e6f,
          "a light's range must be from 0.001 to 1e6 m");
  require(light.radiusMetres >= 0 && light.radiusMetres <= light.rangeMetres,
          "a light's radius must be from 0 to its range");
  require(glm::all(glm::greaterThanEqual(light.intensity, glm::vec3(0))) &&
              std::isfinite(glm::length(light.intensity)),
          "a light's intensity must be finite and not negative");
}

gpu::LocalLight recordOf(const LocalLight& light) {
  const CellPosition position(light.position);
  const float half = glm::radians(light.coneDegrees) / 2;
  const float cosOuter = light.isSpot() ? glm::cos(half) : -3;
  const float cosInner = light.isSpot() ? glm::cos(half * (1 - light.fadeShare)) : -2;
  return {.cell = position.cell,
          .rangeMetres = light.rangeMetres,
          .offset = position.offset,
          .radiusMetres = light.shadowRadius(),
          .direction = glm::normalize(light.direction),
          .cosOuter = cosOuter,
          .intensity = light.intensity,
          .cosInner = std::max(cosInner, cosOuter + 1e-6f),
          .castsShadows = light.shadow != LightShadow::None};
}

}  // namespace

LightId Lights::add(const LocalLight& light) {
  validate(light);
  if (!hasRoom()) throw std::length_error("there is room for only 8192 lights");
  while (firstMaybeFree_ < slots_.size() && slots_[firstMaybeFree_]) ++firstMaybeFree_;
  const std::uint32_t slot = firstMaybeFree_;
  ++count_;

  slots_.resize(std::max<std::size_t>(slots_.size(), slot + 1));
  ids_.resize(slots_.size());
  slots_[slot] = light;
  ids_[slot] = LightId{nextSerial() * gpu::kMaxLights + slot};
  edited_ = true;
  return ids_[slot];
}

void Lights::replace(LightId id, const LocalLight& light) {
  validate(light);
  edited_ |= std::exchange(slots_[slotOfExisting(id)], light) != light;
}

void Lights::remove(LightId id) {
  slots_[slotOfExisting(id)].reset();
  --count_;
  while (!slots_.empty() && !slots_.back()) slots_.pop_back();
  firstMaybeFree_ = std::min(firstMaybeFree_, slotOf(id));
  edited_ = true;
}

const LocalLight* Lights::find(LightId id) const {
  const std::uint32_t slot = slotOf(id);
  return slot < slots_.size() && slots_[slot] && ids_[slot] == id ? &*slots_[slot] : nullptr;
}

std::uint32_t Lights::slotOfExisting(LightId id) const {
  if (!find(id)) throw std::invalid_argument("this light was removed, or belongs to another world");
  return slotOf(id);
}

void Lights::commit() {
  changed_ = std::exchange(edited_, false);
  if (!changed_) return;
  std::vector<gpu::LocalLight> records;
  records.reserve(slots_.size());
  for (const std::optional<LocalLight>& light : slots_)
    records.push_back(light ? recordOf(*light) : gpu::LocalLight{});
  buffer_.assign(records);
}

void Lights::bindTo(gl::Pass& pass) const {
  pass.bind("LocalLights", buffer_).set("lightSlots", static_cast<unsigned>(slots_.size()));
}

}  // namespace vsm
