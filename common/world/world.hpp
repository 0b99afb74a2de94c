// Everything that casts a shadow: meshes, materials, the instances that place them, and lamps.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>

#include "common/world/lights.hpp"
#include "common/world/material.hpp"
#include "common/world/mesh.hpp"
#include "common/world/world_buffers.hpp"

namespace vsm {

/// It counts up from 0, and is used again only by refill().
enum class InstanceId : std::uint32_t {};

template <class Id>
constexpr std::uint32_t indexOf(Id id) {
  return static_cast<std::uint32_t>(id);
}

/// Past this many changes in a frame, starting afresh costs less than following each.
constexpr std::size_t kManyChanges = 1 << 14;

/// An instance that differs from the commit before. It now stands as World::instance() says.
struct InstanceChange {
  InstanceId id{};
  bool deformed = false;           ///< Its mesh has a new shape.
  bool repainted = false;          ///< Its material has a new alpha.
  bool onlyMoved = true;           ///< Nothing but its transform has been set.
  bool swapped = false;            ///< See World::noteSwap().
  Bounds box;                      ///< Where it now is in the world.
  std::optional<Instance> before;  ///< Nothing if it is new.
  Bounds meshBoundsBefore;

  /// Has it moved or changed shape, as opposed to appearing, vanishing or changing its looks?
  bool moved(const std::optional<Instance>& now) const {
    return before && now && (deformed || before->worldFromObject != now->worldFromObject);
  }
};

class World {
 public:
  MeshId addMesh(MeshData data);
  /// For a mesh that was built ahead of time, perhaps on another thread.
  MeshId addMesh(std::shared_ptr<const Mesh> mesh);
  MaterialId addMaterial(MaterialData data);

  /// Gives a mesh's vertices new places, for every instance of it. Its bounds follow.
  void deform(MeshId id, std::vector<Vertex> vertices);
  void replaceMaterial(MaterialId id, MaterialData data);

  /// These throw on an unknown handle or a transform that is not finite, and change nothing then.
  InstanceId add(const Instance& instance);
  void replace(InstanceId id, const Instance& instance);
  void move(InstanceId id, const glm::dmat4& worldFromObject);
  void remove(InstanceId id);
  /// Puts a new instance where one was removed.
  void refill(InstanceId id, const Instance& instance);
  /// Says that a shader gives the instance another shape than in the last frame.
  void reshape(InstanceId id);
  /// Says that the instance has just come or gone only because others stand in for it, or it for
  /// them. If its shadow follows a few frames late, little is lost.
  void noteSwap(InstanceId id);

  Lights& lights() { return lights_; }
  const Lights& lights() const { return lights_; }

  /// Sends the edits so far to the GPU, and lists them in changes(). Call it once a frame.
  void commit();
  bool hasUncommittedEdits() const {
    return !edits_.empty() || !deformed_.empty() || !repainted_.empty() ||
           lights_.hasUncommittedEdits();
  }
  /// Past kManyChanges, it leaves out instances that are new.
  std::span<const InstanceChange> changes() const { return changes_; }
  std::uint64_t commitCount() const { return commitCount_; }
  /// For a reader who last looked at commit number `commit`. Null if that is more than one
  /// commit ago, or there are more than kManyChanges: then anything may have changed.
  const std::vector<InstanceChange>* changesSince(std::uint64_t commit) const;

  /// Nothing if the instance was removed.
  const std::optional<Instance>& instance(InstanceId id) const {
    return instances_.at(indexOf(id));
  }
  const Mesh& mesh(MeshId id) const { return *meshes_.at(indexOf(id)); }
  const Material& material(MaterialId id) const { return *materials_.at(indexOf(id)); }

  /// Indexed by handle. A change swaps a pointer, so other threads may go on using the old one.
  std::span<const std::optional<Instance>> instances() const { return instances_; }
  std::span<const std::shared_ptr<const Mesh>> meshes() const { return meshes_; }
  std::span<const std::shared_ptr<const Material>> materials() const { return materials_; }

  /// Holds every place where an instance has been added or committed. It never shrinks.
  const Bounds& bounds() const { return bounds_; }
  /// The number of meshlets over all instances, with those of their coarser meshes.
  std::size_t placedMeshlets() const { return placedMeshlets_; }

  const WorldBuffers& buffers() const { return buffers_; }

 private:
  void validate(const Instance& instance) const;
  const Instance& existing(InstanceId id) const;
  InstanceChange& noteEdit(InstanceId id);
  /// Fills in what follows from it. Returns false if the instance has ended up as it began.
  bool complete(InstanceChange& edit);
  void store(InstanceId id, const std::optional<Instance>& instance);
  std::size_t meshletsOf(MeshId id) const;
  void noteUsersOfChangedParts();

  std::vector<std::shared_ptr<const Mesh>> meshes_;
  std::vector<std::shared_ptr<const Material>> materials_;
  std::vector<std::optional<Instance>> instances_;
  Bounds bounds_;
  std::size_t placedMeshlets_ = 0;

  std::vector<InstanceChange> edits_;
  std::vector<std::uint32_t> editOf_;  ///< For each instance: 1 + its place in edits_, or 0.
  std::map<MeshId, Bounds> deformed_;  ///< With their bounds at the last commit.
  std::set<MaterialId> repainted_;
  std::vector<InstanceChange> changes_;
  bool tooManyChanges_ = false;
  std::uint64_t commitCount_ = 0;
  WorldBuffers buffers_;
  Lights lights_;
};

}  // namespace vsm
