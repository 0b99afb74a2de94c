#include "common/world/world.hpp"

#include "common/core/require.hpp"

namespace vsm {
namespace {

void requireUsable(const glm::dmat4& worldFromObject) {
  require(isFinite(worldFromObject), "an instance's transform holds a number that is not finite");
  // Positions count cells of 64 m in 32 bits.
  require(glm::dot(worldFromObject[3], worldFromObject[3]) < 1e22,
          "an instance must be no more than 1e11 m from the origin");
}

}  // namespace

MeshId World::addMesh(MeshData data) {
  return addMesh(std::make_shared<const Mesh>(std::move(data)));
}

MeshId World::addMesh(std::shared_ptr<const Mesh> mesh) {
  require(!mesh->coarser || (indexOf(*mesh->coarser) < meshes_.size() &&
                             this->mesh(*mesh->coarser).meshlets.size() <= mesh->meshlets.size()),
          "a mesh's coarser one must be added first, and be no larger");
  meshes_.push_back(std::move(mesh));
  return static_cast<MeshId>(meshes_.size() - 1);
}

MaterialId World::addMaterial(MaterialData data) {
  materials_.push_back(std::make_shared<const Material>(std::move(data)));
  return static_cast<MaterialId>(materials_.size() - 1);
}

void World::deform(MeshId id, std::vector<Vertex> vertices) {
  require(indexOf(id) < meshes_.size(), "this world has no such mesh");
  const Mesh& before = mesh(id);
  auto after = std::make_shared<const Mesh>(before.deformed(std::move(vertices)));
  deformed_.try_emplace(id, before.bounds);
  meshes_[indexOf(id)] = std::move(after);
}

void World::replaceMaterial(MaterialId id, MaterialData data) {
  require(indexOf(id) < materials_.size(), "this world has no such material");
  materials_[indexOf(id)] = std::make_shared<const Material>(std::move(data));
  repainted_.insert(id);
}

InstanceId World::add(const Instance& instance) {
  validate(instance);
  const auto id = static_cast<InstanceId>(instances_.size());
  instances_.emplace_back();
  editOf_.push_back(0);
  store(id, instance);
  return id;
}

void World::replace(InstanceId id, const Instance& instance) {
  if (existing(id) == instance) return;
  validate(instance);
  store(id, instance);
}

void World::move(InstanceId id, const glm::dmat4& worldFromObject) {
  // Many engines hand over every transform in every frame.
  if (existing(id).worldFromObject == worldFromObject) return;
  requireUsable(worldFromObject);
  noteEdit(id);
  instances_[indexOf(id)]->worldFromObject = worldFromObject;
}

void World::remove(InstanceId id) {
  existing(id);
  store(id, std::nullopt);
}

void World::refill(InstanceId id, const Instance& instance) {
  require(indexOf(id) < instances_.size() && !instances_[indexOf(id)], "that place is not vacant");
  validate(instance);
  store(id, instance);
}

void World::reshape(InstanceId id) {
  existing(id);
  noteEdit(id).deformed = true;
}

void World::noteSwap(InstanceId id) {
  if (const std::uint32_t place = editOf_.at(indexOf(id))) edits_[place - 1].swapped = true;
}

void World::commit() {
  if (!deformed_.empty() || !repainted_.empty()) noteUsersOfChangedParts();
  tooManyChanges_ = edits_.size() > kManyChanges;
  std::size_t kept = 0;
  for (InstanceChange& edit : edits_) {
    if (!complete(edit)) continue;
    if (&edit != &edits_[kept]) edits_[kept] = edit;
    ++kept;
  }
  edits_.resize(kept);
  changes_.swap(edits_);
  edits_.clear();
  ++commitCount_;

  std::vector<std::uint32_t> reshaped;
  for (const auto& [id, bounds] : std::exchange(deformed_, {})) reshaped.push_back(indexOf(id));
  repainted_.clear();
  buffers_.update(*this, reshaped);
  lights_.commit();
}

bool World::complete(InstanceChange& edit) {
  editOf_[indexOf(edit.id)] = 0;
  const std::optional<Instance>& now = instances_[indexOf(edit.id)];
  if (now) edit.box = mesh(now->mesh).bounds.transformed(now->worldFromObject);
  bounds_.include(edit.box);
  if (!edit.before) return now.has_value();

  const auto old = deformed_.find(edit.before->mesh);
  edit.deformed |= old != deformed_.end();
  edit.repainted = repainted_.contains(edit.before->material);
  edit.meshBoundsBefore = old != deformed_.end() ? old->second : mesh(edit.before->mesh).bounds;
  return edit.deformed || edit.repainted || edit.before != now;
}

void World::noteUsersOfChangedParts() {
  for (std::uint32_t index = 0; index < instances_.size(); ++index) {
    const std::optional<Instance> user = instances_[index];
    if (user && (deformed_.contains(user->mesh) || repainted_.contains(user->material)))
      store(InstanceId{index}, user);
  }
}

const std::vector<InstanceChange>* World::changesSince(std::uint64_t commit) const {
  static const std::vector<InstanceChange> kNone;
  if (commit == commitCount_) return &kNone;
  return commit + 1 == commitCount_ && !tooManyChanges_ ? &changes_ : nullptr;
}

void World::validate(const Instance& instance) const {
  require(indexOf(instance.mesh) < meshes_.size() && indexOf(instance.material) < materials_.size(),
          "an instance names a mesh or material that this world lacks");
  requireUsable(instance.worldFromObject);
}

const Instance& World::existing(InstanceId id) const {
  require(indexOf(id) < instances_.size() && instance(id),
          "this instance was removed, or belongs to another world");
  return *instance(id);
}

InstanceChange& World::noteEdit(InstanceId id) {
  std::uint32_t& place = editOf_[indexOf(id)];
  if (place == 0) {
    InstanceChange& edit = edits_.emplace_back();
    edit.id = id;
    edit.before = instances_[indexOf(id)];
    place = static_cast<std::uint32_t>(edits_.size());
  }
  return edits_[place - 1];
}

std::size_t World::meshletsOf(MeshId id) const {
  std::size_t count = 0;
  for (std::optional<MeshId> next = id; next; next = mesh(*next).coarser)
    count += mesh(*next).meshlets.size();
  return count;
}

void World::store(InstanceId id, const std::optional<Instance>& instance) {
  std::optional<Instance>& slot = instances_[indexOf(id)];
  if (slot || edits_.size() <= kManyChanges) noteEdit(id).onlyMoved = false;
  if (slot) placedMeshlets_ -= meshletsOf(slot->mesh);
  slot = instance;
  if (slot) {
    placedMeshlets_ += meshletsOf(slot->mesh);
    bounds_.include(mesh(slot->mesh).bounds.transformed(slot->worldFromObject));
  }
}

}  // namespace vsm
