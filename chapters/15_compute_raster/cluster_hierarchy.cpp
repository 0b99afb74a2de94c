#include "15_compute_raster/cluster_hierarchy.hpp"

#include <meshoptimizer.h>
#include <array>
#include <limits>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "common/core/parallel.hpp"

namespace vsm {

namespace {

/// Returns the vertices at which a triangle's normal differs by 80 degrees or more from the first
/// triangle's. They outline thin plates and two-sided cards. The simplifier measures distance from
/// the planes of triangles, so it reports no error for shrinking such a surface within its plane or
/// for closing a hole in it.
std::vector<std::uint32_t> findSharpVertices(std::span<const glm::vec3> positions,
                                             std::span<const std::uint32_t> indices) {
  std::vector<glm::vec3> firstNormal(positions.size(), glm::vec3(0));
  std::vector<bool> sharp(positions.size());
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    const glm::vec3 a = positions[indices[i]];
    const glm::dvec3 area =
        glm::cross(positions[indices[i + 1]] - a, positions[indices[i + 2]] - a);
    if (area == glm::dvec3(0)) continue;
    const glm::vec3 normal = glm::normalize(area);
    for (const std::uint32_t vertex : indices.subspan(i, 3)) {
      if (firstNormal[vertex] == glm::vec3(0)) firstNormal[vertex] = normal;
      if (glm::dot(firstNormal[vertex], normal) < 0.17f) sharp[vertex] = true;
    }
  }
  std::vector<std::uint32_t> vertices;
  for (std::uint32_t vertex = 0; vertex < sharp.size(); ++vertex) {
    if (sharp[vertex]) vertices.push_back(vertex);
  }
  return vertices;
}

}  // namespace

namespace {

using Triangle = std::array<glm::vec3, 3>;

float getSquaredLength(glm::vec3 v) { return glm::dot(v, v); }

float computeSquaredDistance(glm::vec3 point, const Triangle& triangle) {
  const glm::vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
  bool projectsOntoFace = getSquaredLength(normal) > 0;
  float squaredEdgeDistance = std::numeric_limits<float>::infinity();
  for (std::size_t i = 0; i < 3; ++i) {
    const glm::vec3 edge = triangle[(i + 1) % 3] - triangle[i];
    const glm::vec3 offset = point - triangle[i];
    projectsOntoFace = projectsOntoFace && glm::dot(glm::cross(edge, offset), normal) >= 0;
    const float edgeFraction =
        glm::clamp(glm::dot(offset, edge) / glm::max(getSquaredLength(edge), 1e-30f), 0.0f, 1.0f);
    squaredEdgeDistance =
        glm::min(squaredEdgeDistance, getSquaredLength(offset - edgeFraction * edge));
  }
  return projectsOntoFace ? getSquaredLength(normal * (glm::dot(point - triangle[0], normal) /
                                                       getSquaredLength(normal)))
                          : squaredEdgeDistance;
}

class Surface {
 public:
  Surface(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices) {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      triangles_.push_back(
          {positions[indices[i]], positions[indices[i + 1]], positions[indices[i + 2]]});
      if (i / 3 % kTrianglesPerBox == 0)
        boxes_.push_back({triangles_.back()[0], triangles_.back()[0]});
      for (const glm::vec3& position : triangles_.back())
        boxes_.back() = {glm::min(boxes_.back().low, position),
                         glm::max(boxes_.back().high, position)};
    }
  }

  /// Raises `maxSquaredDistance` to the squared distance of `point` from the surface. Only the
  /// maximum matters, so the search ends at the first triangle within that distance, and starts
  /// where the previous search ended.
  void updateMaxDistance(glm::vec3 point, float& maxSquaredDistance) {
    if (findNearestWithin(point, maxSquaredDistance, maxSquaredDistance) > maxSquaredDistance)
      maxSquaredDistance = glm::max(
          maxSquaredDistance,
          findNearestWithin(point, std::numeric_limits<float>::infinity(), maxSquaredDistance));
  }

 private:
  static constexpr std::size_t kTrianglesPerBox = 8;  ///< Consecutive triangles per box.
  struct Box {
    glm::vec3 low, high;
  };

  float findNearestWithin(glm::vec3 point, float limit, float earlyExitSquaredDistance) {
    float nearest = std::numeric_limits<float>::infinity();
    for (std::size_t testedCount = 0; testedCount < boxes_.size(); ++testedCount) {
      const Box& box = boxes_[currentBox_];
      if (getSquaredLength(point - glm::clamp(point, box.low, box.high)) <=
          glm::min(limit, nearest)) {
        for (std::size_t i = currentBox_ * kTrianglesPerBox;
             i < glm::min((currentBox_ + 1) * kTrianglesPerBox, triangles_.size()); ++i) {
          nearest = glm::min(nearest, computeSquaredDistance(point, triangles_[i]));
          if (nearest <= earlyExitSquaredDistance) return nearest;
        }
      }
      currentBox_ = currentBox_ + 1 == boxes_.size() ? 0 : currentBox_ + 1;
    }
    return nearest;
  }

  std::vector<Triangle> triangles_;
  std::vector<Box> boxes_;
  std::size_t currentBox_ = 0;
};

}  // namespace

float measureSurfaceDistance(std::span<const glm::vec3> positions,
                             std::span<const std::uint32_t> original,
                             std::span<const std::uint32_t> simplified, float atLeast) {
  float maxSquaredDistance = atLeast * atLeast;
  std::vector<bool> visited(positions.size());
  for (const std::uint32_t index : simplified) visited[index] = true;
  Surface simplifiedSurface(positions, simplified);
  for (const std::uint32_t index : original) {
    if (!visited[index]) simplifiedSurface.updateMaxDistance(positions[index], maxSquaredDistance);
    visited[index] = true;
  }

  Surface originalSurface(positions, original);
  for (std::size_t i = 0; i < simplified.size(); i += 3) {
    const auto vertices = simplified.subspan(i, 3);
    originalSurface.updateMaxDistance(
        (positions[vertices[0]] + positions[vertices[1]] + positions[vertices[2]]) / 3.0f,
        maxSquaredDistance);
    for (std::size_t k = 0; k < 3; ++k) {
      // The adjacent triangle has the same edge reversed, and a border edge never changes.
      const std::uint32_t next = vertices[(k + 1) % 3];
      if (vertices[k] < next)
        originalSurface.updateMaxDistance(0.5f * (positions[vertices[k]] + positions[next]),
                                          maxSquaredDistance);
    }
  }
  return glm::sqrt(maxSquaredDistance);
}

Simplified halve(const Mesh& mesh, std::vector<std::uint32_t> indices) {
  // The simplifier's cost grows with its vertex count, so it receives only the used vertices.
  std::vector<std::uint32_t> used = indices;
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  for (std::uint32_t& index : indices)
    index = static_cast<std::uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
  std::vector<glm::vec3> positions;
  positions.reserve(used.size());
  for (const std::uint32_t index : used) positions.push_back(mesh.vertices[index].position);

  // The simplifier never moves a position that three vertices share, so two copies lock a vertex.
  for (const std::uint32_t vertex : findSharpVertices(positions, indices))
    positions.insert(positions.end(), 2, mesh.vertices[used[vertex]].position);

  // The border is locked because the neighbouring groups share it, whatever their level of detail.
  Simplified result{.indices = indices};
  const float* floats = &positions[0].x;
  float meanError = 0;
  result.indices.resize(meshopt_simplify(
      result.indices.data(), indices.data(), indices.size(), floats, positions.size(),
      sizeof(glm::vec3), indices.size() / 6 * 3, 1, meshopt_SimplifyLockBorder, &meanError));
  if (result.indices.empty() || result.indices.size() > indices.size() * 4 / 5) return {};

  // The simplifier reports a mean distance from planes, but a shadow shows the maximum distance.
  meanError *= meshopt_simplifyScale(floats, used.size(), sizeof(glm::vec3));
  result.error = measureSurfaceDistance(positions, indices, result.indices, meanError);
  result.meshlets = sortIntoMeshlets(result.indices, floats, used.size(), sizeof(glm::vec3));
  for (std::uint32_t& index : result.indices) index = used[index];
  return result;
}
namespace {

class Builder {
 public:
  explicit Builder(const Mesh& mesh) : mesh_(mesh), result_{.indices = mesh.indices} {
    for (const gpu::Meshlet& meshlet : mesh.meshlets)
      ungrouped_.push_back(
          {meshlet.centre, meshlet.firstIndex, meshlet.halfSize, meshlet.indexCount});
  }

  ClusterHierarchy buildFinestDepth() && {
    for (std::size_t first = 0; first < ungrouped_.size(); first += gpu::kGroupClusters) {
      ClusterSet members(std::min<std::size_t>(gpu::kGroupClusters, ungrouped_.size() - first));
      std::iota(members.begin(), members.end(), first);
      addGroup(members);
    }
    return std::move(result_);
  }

  ClusterHierarchy buildAllDepths() && {
    // Weld the vertices that differ only in normal or texture coordinates: such seams do not affect
    // a shadow.
    welded_.resize(mesh_.indices.size());
    meshopt_generateShadowIndexBuffer(welded_.data(), mesh_.indices.data(), mesh_.indices.size(),
                                      &mesh_.vertices[0].position, mesh_.vertices.size(),
                                      sizeof(glm::vec3), sizeof(Vertex));
    while (!ungrouped_.empty()) buildNextDepth();
    return std::move(result_);
  }

 private:
  void buildNextDepth() {
    const std::vector<ClusterSet> sets = groupNeighbours(ungrouped_, welded_);
    std::vector<Simplified> simplifiedSets(sets.size());
    constexpr std::size_t kSetsPerTask = 8;
    parallelFor((sets.size() + kSetsPerTask - 1) / kSetsPerTask, [&](std::size_t task) {
      const std::size_t end =
          ungrouped_.size() > 1 ? std::min((task + 1) * kSetsPerTask, sets.size()) : 0;
      for (std::size_t i = task * kSetsPerTask; i < end; ++i)
        simplifiedSets[i] = halve(mesh_, gatherTriangles(sets[i]));
    });

    std::vector<gpu::Cluster> parents;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      gpu::ClusterGroup& group = addGroup(sets[i]);
      if (simplifiedSets[i].meshlets.empty()) continue;
      // Errors accumulate. A parent's error is strictly greater than its children's, even on a
      // plane.
      float maxChildError = 0;
      for (const std::uint32_t member : sets[i])
        maxChildError = std::max(maxChildError, ungrouped_[member].error);
      group.parentError = std::max(1.001f * (maxChildError + simplifiedSets[i].error), 1e-20f);
      addParents(simplifiedSets[i], group.parentError, parents);
    }
    ungrouped_ = std::move(parents);
  }

  std::vector<std::uint32_t> gatherTriangles(const ClusterSet& members) const {
    std::vector<std::uint32_t> indices;
    for (const std::uint32_t member : members) {
      const auto first = welded_.begin() + ungrouped_[member].firstIndex;
      indices.insert(indices.end(), first, first + ungrouped_[member].indexCount);
    }
    return indices;
  }

  gpu::ClusterGroup& addGroup(const ClusterSet& members) {
    gpu::ClusterGroup group{.firstCluster = static_cast<std::uint32_t>(result_.clusters.size()),
                            .clusterCount = static_cast<std::uint32_t>(members.size()),
                            .minError = gpu::kNoParent,
                            .parentError = gpu::kNoParent};
    Bounds box;
    for (const std::uint32_t member : members) {
      const gpu::Cluster& cluster = result_.clusters.emplace_back(ungrouped_[member]);
      box.include({cluster.centre - cluster.halfSize, cluster.centre + cluster.halfSize});
      group.minError = std::min(group.minError, cluster.error);
    }
    group.centre = box.centre();
    group.halfSize = box.halfSize();
    return result_.groups.emplace_back(group);
  }

  void addParents(const Simplified& simplified, float error, std::vector<gpu::Cluster>& parents) {
    for (const gpu::Meshlet& meshlet : simplified.meshlets) {
      Bounds box;
      for (std::uint32_t i = 0; i < meshlet.indexCount; ++i)
        box.include(mesh_.vertices[simplified.indices[meshlet.firstIndex + i]].position);
      parents.push_back(
          {.centre = box.centre(),
           .firstIndex = static_cast<std::uint32_t>(welded_.size()) + meshlet.firstIndex,
           .halfSize = box.halfSize(),
           .indexCount = meshlet.indexCount,
           .error = error,
           .depth = ungrouped_[0].depth + 1});
    }
    for (auto* indices : {&welded_, &result_.indices})
      indices->insert(indices->end(), simplified.indices.begin(), simplified.indices.end());
  }

  const Mesh& mesh_;
  ClusterHierarchy result_;
  std::vector<std::uint32_t> welded_;  ///< The result's indices, with one vertex for each position.
  std::vector<gpu::Cluster> ungrouped_;  ///< The clusters of the current depth.
};

}  // namespace

namespace {

/// Maps a neighbouring cluster's index to the number of vertices shared with it.
using Adjacency = std::map<std::uint32_t, int>;

std::vector<Adjacency> computeAdjacency(std::span<const gpu::Cluster> clusters,
                                        std::span<const std::uint32_t> indices) {
  // For each vertex, record the last cluster that used it.
  constexpr std::uint32_t kNoCluster = ~0U;
  std::vector<std::uint32_t> lastClusterOfVertex;
  std::vector<Adjacency> adjacency(clusters.size());
  for (std::uint32_t cluster = 0; cluster < clusters.size(); ++cluster) {
    for (const std::uint32_t vertex :
         indices.subspan(clusters[cluster].firstIndex, clusters[cluster].indexCount)) {
      if (vertex >= lastClusterOfVertex.size())
        lastClusterOfVertex.resize(2 * vertex + 1, kNoCluster);
      const std::uint32_t other = std::exchange(lastClusterOfVertex[vertex], cluster);
      if (other == kNoCluster || other == cluster) continue;
      ++adjacency[cluster][other];
      ++adjacency[other][cluster];
    }
  }
  return adjacency;
}

}  // namespace

std::vector<ClusterSet> groupNeighbours(std::span<const gpu::Cluster> clusters,
                                        std::span<const std::uint32_t> indices) {
  const std::vector<Adjacency> adjacency = computeAdjacency(clusters, indices);
  std::vector<bool> assigned(clusters.size());
  std::vector<ClusterSet> sets;
  Adjacency candidates;
  std::uint32_t firstUnassigned = 0;
  for (std::size_t count = 0; count < clusters.size(); ++count) {
    if (count % gpu::kGroupClusters == 0) {
      sets.emplace_back();
      candidates.clear();
    }
    // If no neighbour remains, take the next unassigned cluster: the list is spatially coherent.
    while (assigned[firstUnassigned]) ++firstUnassigned;
    const auto best = std::ranges::max_element(candidates, {}, &Adjacency::value_type::second);
    const std::uint32_t chosen = best == candidates.end() ? firstUnassigned : best->first;

    sets.back().push_back(chosen);
    assigned[chosen] = true;
    candidates.erase(chosen);
    for (const auto& [other, shared] : adjacency[chosen]) {
      if (!assigned[other]) candidates[other] += shared;
    }
  }
  return sets;
}

ClusterHierarchy buildClusterHierarchy(const Mesh& mesh) {
  return mesh.wasDeformed || mesh.sway > 0 ? Builder(mesh).buildFinestDepth()
                                           : Builder(mesh).buildAllDepths();
}

}  // namespace vsm
