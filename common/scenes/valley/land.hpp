// The lie of the land: heights, forests, the road around the lake, and where the villages stand.
// The lake is at the origin, with its surface at y = 0. A place is (x, z).
#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "common/scenes/valley/valley_settings.hpp"

namespace vsm::valley {

constexpr float kCellMetres = 32;  ///< Two triangles of ground, and one grove.
constexpr int kTileCells = 16;     ///< A tile of ground is one mesh.
constexpr float kTileMetres = kTileCells * kCellMetres;

class Land {
 public:
  explicit Land(const ValleySettings& settings);

  int tiles() const { return tiles_; }  ///< Each way.
  glm::vec2 corner() const { return corner_; }
  /// 1 for a valley of 16 km or more, and less for a smaller one.
  float scale() const { return scale_; }
  glm::vec2 lakeRadii() const { return glm::vec2(330, 900) * floorScale_; }

  /// Exactly on the ground's triangles.
  float heightAt(glm::vec2 place) const;
  glm::vec3 groundAt(glm::vec2 place) const { return {place.x, heightAt(place), place.y}; }
  /// The rise per metre along x and z, over a square of this width.
  glm::vec2 slopeAt(glm::vec2 place, float metres) const;
  /// From 0 in the open to 1 in thick forest.
  float forestAt(glm::vec2 place) const;
  /// From 0 to 1, with features of this width.
  float noise(glm::vec2 place, float metres, int octaves) const;

  /// The road is a loop, and `along` counts metres from its start.
  glm::vec2 road(double along) const;
  double roadMetres() const { return static_cast<double>(road_.size()); }
  float distanceToRoad(glm::vec2 place) const;
  const std::vector<glm::vec2>& villages() const { return villages_; }
  static double alongRoadOfVillage(std::size_t index) {
    return 130 + 820 * static_cast<double>(index);
  }

 private:
  float shape(glm::vec2 place) const;
  glm::vec2 roadRadii() const { return lakeRadii() + 150.0f; }

  int tiles_;
  float scale_, floorScale_;
  glm::vec2 corner_, seedShift_;
  std::vector<float> heights_;
  std::vector<glm::vec2> road_;  ///< A point for each metre.
  std::vector<glm::vec2> villages_;
};

}  // namespace vsm::valley
