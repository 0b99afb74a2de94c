#include "15_compute_raster/cluster_scene.hpp"

#include <meshoptimizer.h>
#include <algorithm>
#include <utility>

#include "common/core/parallel.hpp"

namespace vsm {

void ClusterStore::update(const World& world) {
  const auto* changes = appliedCommit_ ? world.changesSince(*appliedCommit_) : nullptr;
  appliedCommit_ = world.commitCount();
  prepareMeshes(world);
  if (std::exchange(uploadedMeshes_, entries_.size()) != entries_.size()) {
    uploadAll(world);
    changes = nullptr;
  }

  const auto rebuildChangedMesh = [&](const std::optional<Instance>& instance) {
    if (!instance) return;
    const std::uint32_t id = indexOf(instance->mesh);
    if (entries_[id].mesh == world.meshes()[id]) return;
    entries_[id].mesh = world.meshes()[id];
    entries_[id].hierarchy = buildClusterHierarchy(*entries_[id].mesh);
    uploadClusters(id);
  };
  if (changes) {
    for (const InstanceChange& change : *changes) {
      if (change.onlyMoved) continue;
      rebuildChangedMesh(world.instance(change.id));
      placedGroups_ += countGroups(world.instance(change.id)) - countGroups(change.before);
    }
  } else {
    placedGroups_ = 0;
    for (const std::optional<Instance>& instance : world.instances()) {
      rebuildChangedMesh(instance);
      placedGroups_ += countGroups(instance);
    }
  }
}

std::size_t ClusterStore::countGroups(const std::optional<Instance>& instance) const {
  return instance ? entries_[indexOf(instance->mesh)].groupCapacity : 0;
}

void ClusterStore::prepareMeshes(const World& world) {
  const std::size_t preparedCount = entries_.size();
  entries_.resize(world.meshes().size());
  parallelFor(entries_.size() - preparedCount, [&](std::size_t i) {
    Entry& entry = entries_[preparedCount + i];
    entry.mesh = world.meshes()[preparedCount + i];
    entry.hierarchy = buildClusterHierarchy(*entry.mesh);
  });
}

void ClusterStore::uploadAll(const World& world) {
  std::vector<std::uint32_t> indices;
  std::uint32_t clusters = 0;
  std::uint32_t groups = 0;
  for (std::uint32_t id = 0; Entry & entry : entries_) {
    entry.firstIndex = static_cast<std::uint32_t>(indices.size());
    entry.firstCluster = clusters;
    entry.firstGroup = groups;
    entry.groupCapacity = entry.hierarchy.groups.size();
    const std::uint32_t firstVertex = world.buffers().firstVertex(id++);
    for (const std::uint32_t index : entry.hierarchy.indices)
      indices.push_back(firstVertex + index);
    clusters += static_cast<std::uint32_t>(entry.hierarchy.clusters.size());
    groups += static_cast<std::uint32_t>(entry.groupCapacity);
  }
  indices_.assign(indices);
  clusters_.reserve(clusters * sizeof(gpu::Cluster));
  groups_.reserve(groups * sizeof(gpu::ClusterGroup));
  ranges_.reserve(entries_.size() * sizeof(gpu::GroupRange));
  for (std::uint32_t id = 0; id < entries_.size(); ++id) uploadClusters(id);
}

void ClusterStore::uploadClusters(std::uint32_t mesh) {
  const Entry& entry = entries_[mesh];
  std::vector<gpu::Cluster> clusters = entry.hierarchy.clusters;
  std::vector<gpu::ClusterGroup> groups = entry.hierarchy.groups;
  for (gpu::Cluster& cluster : clusters) cluster.firstIndex += entry.firstIndex;
  for (gpu::ClusterGroup& group : groups) group.firstCluster += entry.firstCluster;
  const gpu::GroupRange range{entry.firstGroup, static_cast<std::uint32_t>(groups.size())};

  clusters_.write(clusters.data(), clusters.size() * sizeof(gpu::Cluster),
                  entry.firstCluster * sizeof(gpu::Cluster));
  groups_.write(groups.data(), groups.size() * sizeof(gpu::ClusterGroup),
                entry.firstGroup * sizeof(gpu::ClusterGroup));
  ranges_.write(&range, sizeof range, mesh * sizeof range);
}

void ClusterStore::bindTo(gl::Pass& pass) const {
  pass.bind("ClusterIndices", indices_)
      .bind("Clusters", clusters_)
      .bind("ClusterGroups", groups_)
      .bind("GroupRanges", ranges_);
}

namespace {

Bounds getInstanceBounds(const World& world, std::uint32_t index) {
  const std::optional<Instance>& instance = world.instances()[index];
  if (!instance) return {};
  return world.mesh(instance->mesh).bounds.transformed(instance->worldFromObject);
}

}  // namespace

void InstanceBlocks::update(const World& world) {
  const auto* changes = appliedCommit_ ? world.changesSince(*appliedCommit_) : nullptr;
  appliedCommit_ = world.commitCount();
  firstChanged_ = ~std::size_t{0};
  endOfChanged_ = 0;

  if (!changes || blocks_.size() > 2 * (sortedCount_ / gpu::kBlockInstances) + 1) {
    sortAll(world);
  } else {
    blockOf_.resize(world.instances().size(), kNoBlock);
    for (const InstanceChange& change : *changes) applyChange(world, change);
  }

  constexpr std::size_t kSize = sizeof(gpu::InstanceBlock);
  if (buffer_.reserve(blocks_.capacity() * kSize)) {
    buffer_.assign(blocks_);
  } else if (firstChanged_ < endOfChanged_) {
    buffer_.write(&blocks_[firstChanged_], (endOfChanged_ - firstChanged_) * kSize,
                  firstChanged_ * kSize);
  }
}

void InstanceBlocks::applyChange(const World& world, const InstanceChange& change) {
  const std::uint32_t index = indexOf(change.id);
  if (!world.instance(change.id)) return remove(index);
  if (blockOf_[index] == kNoBlock) append(index);
  growBlockBounds(index, change.box);
}

void InstanceBlocks::sortAll(const World& world) {
  sortedCount_ = world.instances().size();
  openSlot_ = gpu::kBlockInstances;
  emptyBlocks_.clear();
  blocks_.clear();
  boxes_.clear();
  blockOf_.assign(sortedCount_, kNoBlock);
  if (sortedCount_ == 0) return;

  // Sort along a Morton curve, so that neighbours in the list are neighbours in space.
  std::vector<glm::vec3> centres;
  for (std::uint32_t i = 0; i < sortedCount_; ++i)
    centres.emplace_back(getInstanceBounds(world, i).centre() - world.bounds().centre());
  std::vector<std::uint32_t> rank(sortedCount_);
  meshopt_spatialSortRemap(rank.data(), &centres[0].x, sortedCount_, sizeof(glm::vec3));
  std::vector<std::uint32_t> order(sortedCount_);
  for (std::uint32_t i = 0; i < sortedCount_; ++i) order[rank[i]] = i;

  for (const std::uint32_t instance : order) {
    if (!world.instances()[instance]) continue;
    append(instance);
    growBlockBounds(instance, getInstanceBounds(world, instance));
  }
}

void InstanceBlocks::append(std::uint32_t instance) {
  if (openSlot_ == gpu::kBlockInstances) {
    if (emptyBlocks_.empty()) {
      emptyBlocks_.push_back(static_cast<std::uint32_t>(blocks_.size()));
      std::ranges::fill(blocks_.emplace_back().instances, gpu::kNoInstance);
      boxes_.emplace_back();
    }
    openBlock_ = emptyBlocks_.back();
    emptyBlocks_.pop_back();
    openSlot_ = 0;
  }
  blocks_[openBlock_].instances[openSlot_++] = instance;
  blockOf_[instance] = openBlock_;
  markBlockChanged(openBlock_);
}

void InstanceBlocks::remove(std::uint32_t instance) {
  const std::uint32_t block = std::exchange(blockOf_[instance], kNoBlock);
  auto& members = blocks_[block].instances;
  std::ranges::replace(members, instance, gpu::kNoInstance);
  markBlockChanged(block);
  if (std::ranges::count(members, gpu::kNoInstance) < gpu::kBlockInstances) return;

  boxes_[block] = {};
  blocks_[block].halfSize = {};
  emptyBlocks_.push_back(block);
  if (block == openBlock_) openSlot_ = gpu::kBlockInstances;
}

void InstanceBlocks::growBlockBounds(std::uint32_t instance, const Bounds& instanceBounds) {
  const std::uint32_t block = blockOf_[instance];
  Bounds& box = boxes_[block];
  if (box.holds(instanceBounds)) return;
  box.include(instanceBounds);

  const CellPosition centre(box.centre());
  blocks_[block].cell = centre.cell;
  blocks_[block].offset = centre.offset;
  blocks_[block].halfSize = box.halfSize();
  markBlockChanged(block);
}

void InstanceBlocks::markBlockChanged(std::size_t block) {
  firstChanged_ = std::min(firstChanged_, block);
  endOfChanged_ = std::max(endOfChanged_, block + 1);
}

void InstanceBlocks::bindTo(gl::Pass& pass) const {
  pass.bind("InstanceBlocks", buffer_).set("blockCount", static_cast<unsigned>(size()));
}

bool ClusterScene::update(const World& world, const ClusterSettings& settings) {
  clusters.update(world);
  blocks.update(world);
  return std::exchange(errorTexels, settings.errorTexels) != settings.errorTexels;
}

}  // namespace vsm
