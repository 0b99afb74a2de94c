// The two hierarchies that culling traverses on the GPU: instance blocks and cluster groups. Every
// light and view shares them.
#pragma once

#include "15_compute_raster/cluster_hierarchy.hpp"
#include "common/core/setting.hpp"
#include "common/world/world.hpp"

namespace vsm {

struct ClusterSettings {
  float errorTexels = 0.18f;
  bool occlusion = true;

  void declare(SettingList& list) {
    list.add(
        errorTexels,
        {"lod.error",
         "Maximum LOD error of a simplified caster, in shadow map texels. 0 draws every triangle.",
         0, 8, 0.5});
    list.add(occlusion,
             {"cull.occlusion", "Skip clusters that other casters occlude from the light."});
  }

  /// Returns the additional normal bias. The camera draws the full mesh, which a simplified surface
  /// above it would shadow, so the bias must exceed that offset. Half a texel suffices for an error
  /// of up to 0.25 texels, and a larger error adds its excess.
  float extraBiasTexels() const { return std::max(errorTexels - 0.25f, 0.0f); }
};

/// The cluster hierarchies of all the world's meshes.
class ClusterStore {
 public:
  /// Builds the hierarchies of new meshes, with no OpenGL call. update() also calls it.
  void prepareMeshes(const World& world);
  /// Applies the changes to the world's meshes and instances since the last call.
  void update(const World& world);

  /// An upper bound on the number of cluster groups over all instances.
  std::size_t placedGroups() const { return placedGroups_; }

  const gl::Buffer& indices() const { return indices_; }
  void bindTo(gl::Pass& pass) const;

 private:
  struct Entry {
    std::shared_ptr<const Mesh> mesh;
    ClusterHierarchy hierarchy;
    // Its ranges in the buffers. A deformed mesh needs less than this capacity, and keeps its
    // ranges.
    std::uint32_t firstIndex = 0, firstCluster = 0, firstGroup = 0;
    std::size_t groupCapacity = 0;
  };

  void uploadAll(const World& world);
  void uploadClusters(std::uint32_t mesh);
  std::size_t countGroups(const std::optional<Instance>& instance) const;

  std::vector<Entry> entries_;
  std::size_t uploadedMeshes_ = 0;
  std::optional<std::uint64_t> appliedCommit_;
  std::size_t placedGroups_ = 0;
  gl::Buffer indices_{"cluster indices"};
  gl::Buffer clusters_{"clusters"};
  gl::Buffer groups_{"cluster groups"};
  gl::Buffer ranges_{"cluster group ranges"};
};

/// Blocks of nearby instances, so that culling can reject 64 instances with one test.
class InstanceBlocks {
 public:
  /// Applies the world's changes since the last call. A block's box grows to enclose its moving
  /// instances. New instances fill new blocks, which suits streaming: instances that are added
  /// together are close together, and are removed together. All instances are sorted again when the
  /// block count has doubled.
  void update(const World& world);

  std::size_t size() const { return blocks_.size(); }
  void bindTo(gl::Pass& pass) const;

 private:
  static constexpr std::uint32_t kNoBlock = ~0U;

  void applyChange(const World& world, const InstanceChange& change);
  void remove(std::uint32_t instance);
  void sortAll(const World& world);
  void append(std::uint32_t instance);
  void growBlockBounds(std::uint32_t instance, const Bounds& instanceBounds);
  void markBlockChanged(std::size_t block);

  std::optional<std::uint64_t> appliedCommit_;
  std::size_t sortedCount_ = 0;
  std::uint32_t openBlock_ = 0, openSlot_ = gpu::kBlockInstances;  ///< The next free slot.
  std::vector<std::uint32_t> emptyBlocks_;
  std::vector<std::uint32_t> blockOf_;  ///< For each instance.
  std::vector<Bounds> boxes_;
  std::vector<gpu::InstanceBlock> blocks_;
  std::size_t firstChanged_ = 0, endOfChanged_ = 0;
  gl::Buffer buffer_{"instance blocks"};
};

struct ClusterScene {
  /// Applies the world's changes. Returns true if `settings.errorTexels` has changed, which
  /// invalidates every page.
  bool update(const World& world, const ClusterSettings& settings);

  void bindTo(gl::Pass& pass) const {
    pass.with(clusters, blocks).set("lodErrorTexels", errorTexels);
  }

  ClusterStore clusters;
  InstanceBlocks blocks;
  float errorTexels = 0;
};

}  // namespace vsm
