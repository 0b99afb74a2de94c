// Shapes for the built-in scenes. Faces wind anticlockwise seen from outside, and texture
// coordinates count metres.
#pragma once

#include <functional>
#include <span>

#include "common/world/mesh.hpp"

namespace vsm {

class MeshBuilder {
 public:
  /// Both apply to whatever is added next. The transform must not mirror.
  glm::mat4 transform{1};
  glm::vec3 colour{1};

  MeshBuilder& at(const glm::mat4& where) {
    transform = where;
    return *this;
  }
  MeshBuilder& painted(glm::vec3 with) {
    colour = with;
    return *this;
  }

  void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d);
  void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c);
  void box(glm::vec3 low, glm::vec3 high);
  /// A box of cross-section `size` (width, height) between two points.
  void beam(glm::vec3 from, glm::vec3 to, glm::vec2 size);

  /// A smooth sheet through point(u, v), for u and v from 0 to 1. It faces along du x dv.
  void sheet(glm::ivec2 cells, const std::function<glm::vec3(glm::vec2)>& point);
  void ellipsoid(glm::vec3 centre, glm::vec3 radii, int segments);
  /// Turns a profile of (radius, height), bottom first, about an upright axis. Sharp bends stay
  /// sharp, and with fewer than 9 segments the sides are flat.
  void lathe(glm::vec3 base, std::span<const glm::vec2> profile, int segments);
  void lathe(glm::vec3 base, std::initializer_list<glm::vec2> profile, int segments) {
    lathe(base, std::span(profile.begin(), profile.size()), segments);
  }
  /// A round tube along path(t), for t from 0 to 1, that tapers from radii.x to radii.y.
  void tube(glm::ivec2 sidesAndSteps, glm::vec2 radii, const std::function<glm::vec3(float)>& path);

  /// A quad that shows its texture once, shaded as if it faced `normal`.
  void card(glm::vec3 centre, glm::vec3 halfRight, glm::vec3 halfUp, glm::vec3 normal);

  MeshData mesh;

 private:
  std::uint32_t addVertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv);
  void polygon(std::initializer_list<glm::vec3> corners);
  /// Joins the last (cells.x + 1) * (cells.y + 1) vertices, row by row.
  void joinGrid(glm::ivec2 cells);
};

/// A move, after a turn about the vertical and a scaling.
glm::mat4 placeAt(glm::vec3 position, float turnDegrees = 0, float scale = 1);

}  // namespace vsm
