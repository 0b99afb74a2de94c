// The ways in which a camera, a sun and a scene can move. Each suits any scene.
#pragma once

#include <span>

#include "common/reference/reference.hpp"
#include "common/scenes/scene.hpp"

namespace vsm::bench {

struct Regime {
  std::string_view name;
  Shot (*shotAt)(Shot start, double seconds);
  const char* assignment = nullptr;  ///< As for --set. A technique without that setting is skipped.
  int movers = 0;
};

std::span<const Regime> regimes();

/// Balls that circle in front of the camera for as long as this object lives.
class Movers {
 public:
  Movers(Scene& scene, const Camera& camera, int count);
  Movers(const Movers&) = delete;
  Movers& operator=(const Movers&) = delete;
  ~Movers();

 private:
  Scene& scene_;
  std::vector<InstanceId> balls_;
};

}  // namespace vsm::bench
