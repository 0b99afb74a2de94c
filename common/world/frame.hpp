// What every shadow technique is given each frame.
#pragma once

#include "common/gl/profiler.hpp"
#include "common/world/camera.hpp"
#include "common/world/world.hpp"
#include "shaders/common/frame.h"

namespace vsm {

struct FrameDesc {
  Camera camera;
  Sun sun;
  std::optional<SpotLight> spot;  ///< If there is one, it shines in place of the sun.
  glm::ivec2 size{0};             ///< Of the depth, normal and visibility textures.
  glm::vec2 jitterPixels{0};      ///< How far anti-aliasing has shifted the picture.
  GLuint depth = 0;               ///< The camera's depth: reversed, so 0 is the sky.
  GLuint normals = 0;             ///< Geometric normals toward the camera; see common/normals.glsl.
  std::uint32_t number = 0;       ///< Seeds the noise.
  /// A promise that nothing but the jitter has changed since the last frame.
  bool still = false;

  /// A richer description of a frame can be initialised from this one, if it offers
  /// fromFrameDesc().
  template <class Richer>
  requires requires(const FrameDesc& desc) { Richer::fromFrameDesc(desc); }
  operator Richer() const { return Richer::fromFrameDesc(*this); }
};

/// A FrameDesc with its world, its uniforms on the GPU, and somewhere to report to.
/// On the GPU, "world" positions are metres from the eye along the world's axes.
class Frame : public FrameDesc {
 public:
  Frame(const World& sceneWorld, gl::Profiler& frameProfiler)
      : world(sceneWorld), profiler(frameProfiler) {}

  /// Takes over `desc` and uploads it.
  void begin(const FrameDesc& desc) { begin(desc, desc.camera); }
  /// The same, with positions and view depths measured from another camera. A technique that last
  /// ran for that camera can then be looked at from this one.
  void begin(const FrameDesc& desc, const Camera& measuredFrom);

  /// Binds the uniforms, depth, normals, world and counters.
  void bindTo(gl::Pass& pass) const;

  /// Times the passes up to the end of the enclosing block.
  gl::Profiler::Scope time(std::string name) const { return {profiler, std::move(name)}; }

  const World& world;
  gl::Profiler& profiler;

 private:
  gl::StreamBuffer uniforms_{"frame"};
};

}  // namespace vsm
