// Culling and drawing from the CPU, one call at a time.
#pragma once

#include "common/world/world.hpp"

namespace vsm {

/// Consecutive meshlets of one instance.
struct DrawRun {
  InstanceId instance{};
  std::uint32_t firstIndex = 0;
  std::uint32_t indexCount = 0;
};

/// The four side planes of a projection. It has no near or far plane, because a caster shades the
/// scene from any distance.
class Frustum {
 public:
  explicit Frustum(const glm::dmat4& clipFromWorld);

  /// The same frustum in an instance's own space.
  Frustum inObjectSpace(const glm::dmat4& worldFromObject) const;

  bool touches(const glm::dvec3& centre, const glm::dvec3& halfSize) const;

 private:
  glm::dmat4 planes_;  ///< One per column. Inside is where dot(plane, point) >= 0.
};

/// Appends the parts of an instance that touch the frustum.
void cullInstance(const World& world, InstanceId id, const Frustum& frustum,
                  std::vector<DrawRun>& runs);

/// Casters are seen from both sides and no depth test is on. Callers turn on what they need.
void resetCasterState();

/// Draws with the current program, which finds the instance's index in gl_BaseInstance and
/// the number of the copy in gl_InstanceID.
void draw(const DrawRun& run, int copies = 1);

}  // namespace vsm
