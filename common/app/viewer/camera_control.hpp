// The two things that move the camera: the user, and --camera-to.
#pragma once

#include "common/app/cli/options.hpp"
#include "common/app/ui/window.hpp"
#include "common/reference/reference.hpp"

namespace vsm {

/// The length of a frame under --frames.
constexpr double kFixedSeconds = 1.0 / 60;

/// Flies with the keys and the right button, and orbits the target with the left. Speeds follow the
/// distance to the target, so that they suit a teacup and a valley alike.
void steer(Camera& camera, const Input& input, double seconds);

/// The shot in frame `number`, on the way from `start` to the options' --camera-to and --sun-to.
Shot shotAlongPath(Shot start, const Options& options, int number);

}  // namespace vsm
