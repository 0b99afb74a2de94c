// The cluster LOD hierarchy of a mesh: clusters at every level of detail, which can be combined
// without cracks.
#pragma once

#include <span>

#include "common/world/mesh.hpp"
#include "shaders/15_compute_raster/work.h"

namespace vsm {

/// Returns the sampled Hausdorff distance between the surfaces `original` and `simplified`, or
/// `atLeast` if that is greater. Both index `positions`. It samples both directions: the removed
/// vertices, which detects shrinkage, and the centres of the new triangles and edges, which detects
/// bridged holes and grooves.
float measureSurfaceDistance(std::span<const glm::vec3> positions,
                             std::span<const std::uint32_t> original,
                             std::span<const std::uint32_t> simplified, float atLeast);

/// The result of halve(). `meshlets` is empty if less than a fifth of the triangles could be
/// removed.
struct Simplified {
  std::vector<std::uint32_t> indices;
  std::vector<gpu::Meshlet> meshlets;
  float error = 0;  ///< The maximum distance from the group's input surface.
};

/// Simplifies the triangles in `indices` to about half their count. `indices` must refer to one
/// vertex for each position. The group's border and its sharp edges are locked.
Simplified halve(const Mesh& mesh, std::vector<std::uint32_t> indices);

using ClusterSet = std::vector<std::uint32_t>;  ///< Indices into a list of clusters.

/// Partitions `clusters` into sets of at most gpu::kGroupClusters. A set grows by the cluster that
/// shares the most vertices with it. That keeps its border short, and moves the borders that the
/// previous iteration locked, which are the densest, into its interior.
std::vector<ClusterSet> groupNeighbours(std::span<const gpu::Cluster> clusters,
                                        std::span<const std::uint32_t> indices);

struct ClusterHierarchy {
  /// The mesh's indices, followed by those of the coarser clusters. All refer to the mesh's
  /// vertices.
  std::vector<std::uint32_t> indices;
  std::vector<gpu::Cluster> clusters;  ///< Ordered by group.
  std::vector<gpu::ClusterGroup> groups;
};

/// Groups neighbouring clusters, halves each group's triangle count with its border locked, splits
/// the result into new clusters, and repeats. The borders differ in each iteration, so no edge is
/// locked permanently. A deformed or wind-animated mesh keeps its finest clusters only, because
/// errors measured in one pose do not hold for another.
ClusterHierarchy buildClusterHierarchy(const Mesh& mesh);

}  // namespace vsm
