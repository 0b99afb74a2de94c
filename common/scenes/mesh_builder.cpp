#include "common/scenes/mesh_builder.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace vsm {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kTurn = glm::two_pi<float>();

/// A level direction at right angles to `axis`.
vec3 across(vec3 axis) {
  return glm::abs(axis.y) > 0.999f ? vec3(1, 0, 0)
                                   : glm::normalize(glm::cross(vec3(0, 1, 0), axis));
}

vec3 around(float turns) { return {glm::sin(turns * kTurn), 0, glm::cos(turns * kTurn)}; }

}  // namespace

glm::mat4 placeAt(vec3 position, float turnDegrees, float scale) {
  const glm::mat4 moved = glm::translate(glm::mat4(1), position);
  return glm::scale(glm::rotate(moved, glm::radians(turnDegrees), {0, 1, 0}), vec3(scale));
}

std::uint32_t MeshBuilder::addVertex(vec3 position, vec3 normal, vec2 uv) {
  mesh.vertices.push_back({.position = transform * glm::vec4(position, 1),
                           .uv = uv,
                           .normal = glm::mat3(transform) * normal,
                           .colour = glm::vec4(glm::clamp(colour, 0.0f, 1.0f), 1) * 255.0f});
  return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
}

void MeshBuilder::polygon(std::initializer_list<vec3> corners) {
  const vec3* p = corners.begin();
  const vec3 doubledArea = glm::cross(p[2] - p[0], p[corners.size() - 1] - p[1]);
  if (doubledArea == vec3(0)) return;
  const vec3 normal = glm::normalize(doubledArea);
  const vec3 right = across(normal);
  const vec3 down = glm::cross(right, normal);

  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const vec3& corner : corners) {
    addVertex(corner, normal, {glm::dot(corner, right), glm::dot(corner, down)});
  }
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
  }
}

void MeshBuilder::quad(vec3 a, vec3 b, vec3 c, vec3 d) { polygon({a, b, c, d}); }

void MeshBuilder::triangle(vec3 a, vec3 b, vec3 c) { polygon({a, b, c}); }

void MeshBuilder::box(vec3 low, vec3 high) {
  for (int axis = 0; axis < 3; ++axis) {
    vec3 u(0);
    vec3 v(0);
    u[(axis + 1) % 3] = (high - low)[(axis + 1) % 3];
    v[(axis + 2) % 3] = (high - low)[(axis + 2) % 3];
    quad(low, low + v, low + u + v, low + u);
    quad(high, high - u, high - u - v, high - v);
  }
}

void MeshBuilder::beam(vec3 from, vec3 to, vec2 size) {
  const vec3 along = glm::normalize(to - from);
  const vec3 right = across(along);
  const glm::mat4 outer = transform;
  transform *= glm::mat4({right, 0}, {glm::cross(along, right), 0}, {along, 0}, {from, 1});
  box({-size / 2.0f, 0}, {size / 2.0f, glm::distance(from, to)});
  transform = outer;
}

void MeshBuilder::joinGrid(glm::ivec2 cells) {
  const auto row = static_cast<std::uint32_t>(cells.x + 1);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size()) - row * (cells.y + 1);
  for (int y = 0; y < cells.y; ++y) {
    for (int x = 0; x < cells.x; ++x) {
      const std::uint32_t i = first + y * row + x;
      mesh.indices.insert(mesh.indices.end(), {i, i + 1, i + row + 1, i, i + row + 1, i + row});
    }
  }
}

void MeshBuilder::sheet(glm::ivec2 cells, const std::function<vec3(vec2)>& point) {
  const vec2 step = 0.25f / vec2(cells);
  for (int y = 0; y <= cells.y; ++y) {
    for (int x = 0; x <= cells.x; ++x) {
      const vec2 uv = vec2(x, y) / vec2(cells);
      const vec3 du = point(uv + vec2(step.x, 0)) - point(uv - vec2(step.x, 0));
      const vec3 dv = point(uv + vec2(0, step.y)) - point(uv - vec2(0, step.y));
      const vec3 normal = glm::cross(du, dv);
      const vec3 position = point(uv);
      addVertex(position, normal / glm::max(glm::length(normal), 1e-20f), {position.x, position.z});
    }
  }
  joinGrid(cells);
}

void MeshBuilder::ellipsoid(vec3 centre, vec3 radii, int segments) {
  const glm::ivec2 cells(segments, (segments + 1) / 2);
  for (int y = 0; y <= cells.y; ++y) {
    for (int x = 0; x <= cells.x; ++x) {
      const vec2 uv = vec2(x, y) / vec2(cells);
      const float latitude = (uv.y - 0.5f) * kTurn / 2;
      const vec3 direction = around(uv.x) * glm::cos(latitude) + vec3(0, glm::sin(latitude), 0);
      addVertex(centre + direction * radii, glm::normalize(direction / radii), uv);
    }
  }
  joinGrid(cells);
}

void MeshBuilder::lathe(vec3 base, std::span<const vec2> profile, int segments) {
  const auto outward = [&](std::size_t edge) {
    const vec2 along = glm::normalize(profile[edge + 1] - profile[edge]);
    return vec2(along.y, -along.x);
  };
  const auto point = [&](std::size_t i, int segment) {
    const float turns = (static_cast<float>(segment) + 0.5f) / static_cast<float>(segments);
    return base + around(turns) * profile[i].x + vec3(0, profile[i].y, 0);
  };

  for (std::size_t edge = 0; edge + 1 < profile.size(); ++edge) {
    if (segments < 9) {
      for (int i = 0; i < segments; ++i) {
        quad(point(edge, i), point(edge, i + 1), point(edge + 1, i + 1), point(edge + 1, i));
      }
      continue;
    }
    for (const std::size_t end : {edge, edge + 1}) {
      const std::size_t neighbour = end == edge ? edge - 1 : edge + 1;
      vec2 normal = outward(edge);
      if (neighbour < profile.size() - 1 && glm::dot(normal, outward(neighbour)) > 0.7f) {
        normal = glm::normalize(normal + outward(neighbour));
      }
      for (int i = 0; i <= segments; ++i) {
        const float turns = (static_cast<float>(i) + 0.5f) / static_cast<float>(segments);
        addVertex(point(end, i), around(turns) * normal.x + vec3(0, normal.y, 0),
                  {turns * kTurn * profile.front().x, profile[end].y});
      }
    }
    joinGrid({segments, 1});
  }
}

void MeshBuilder::tube(glm::ivec2 sidesAndSteps, vec2 radii,
                       const std::function<vec3(float)>& path) {
  vec3 right = across(glm::normalize(path(0.01f) - path(0)));
  for (int y = 0; y <= sidesAndSteps.y; ++y) {
    const float t = static_cast<float>(y) / static_cast<float>(sidesAndSteps.y);
    const vec3 along = glm::normalize(path(t + 0.01f) - path(t - 0.01f));
    right = glm::normalize(right - along * glm::dot(right, along));  // carried along, untwisted
    for (int x = 0; x <= sidesAndSteps.x; ++x) {
      const float turns = static_cast<float>(x) / static_cast<float>(sidesAndSteps.x);
      const vec3 normal = right * around(turns).z + glm::cross(along, right) * around(turns).x;
      addVertex(path(t) + normal * glm::mix(radii.x, radii.y, t), normal, {turns, t});
    }
  }
  joinGrid(sidesAndSteps);
}

void MeshBuilder::card(vec3 centre, vec3 halfRight, vec3 halfUp, vec3 normal) {
  for (const float y : {-1.0f, 1.0f}) {
    for (const float x : {-1.0f, 1.0f}) {
      addVertex(centre + x * halfRight + y * halfUp, normal, vec2(1 + x, 1 - y) / 2.0f);
    }
  }
  joinGrid({1, 1});
}

}  // namespace vsm
