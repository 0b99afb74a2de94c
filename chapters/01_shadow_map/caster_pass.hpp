// Draws the shadow casters from a light's view, with frustum culling on the CPU.
#pragma once

#include <functional>

#include "common/gl/program.hpp"
#include "common/world/draw.hpp"
#include "common/world/frame.hpp"

namespace vsm {

/// The instances whose caster mask shares a bit with `casterMask`.
std::vector<InstanceId> findCasters(const World& world, std::uint32_t casterMask);

struct CasterCounts {
  std::uint64_t casters = 0;
  std::uint64_t draws = 0;
  std::uint64_t triangles = 0;
};

class CasterPass {
 public:
  struct Options {
    /// Binds the shader inputs other than the frame's.
    std::function<void(gl::Pass&)> bindInputs;
    /// If given, it is called before each instance is drawn.
    std::function<void(gl::Pass&, const Instance&)> prepareInstance;
    int copies = 1;
  };

  /// The fragment shader includes CASTER_ALPHA. It is compiled twice, so that opaque casters skip
  /// the alpha test. `hooks` supplies any other hook that the two shaders include.
  CasterPass(const std::string& vertexShader, const std::string& fragmentShader,
             const gl::Hooks& hooks = {});

  /// Draws the meshlets of `casters` that intersect `frustum`, which is the light's. Casters are
  /// never culled by the camera's frustum.
  CasterCounts draw(const Frame& frame, std::span<const InstanceId> casters, const Frustum& frustum,
                    const Options& options);

 private:
  gl::Program opaque_;
  gl::Program alphaTested_;
};

}  // namespace vsm
