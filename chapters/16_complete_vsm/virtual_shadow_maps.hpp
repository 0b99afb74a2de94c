// The complete renderer behind one class.
//
//   vsm::gl::load(getProcAddress);
//   vsm::World world;                       // add meshes, materials, instances and lights
//   vsm::VirtualShadowMaps shadows(world);
//   ...
//   world.commit();                         // each frame, after moving things
//   const vsm::gl::Texture& visibility = shadows.render({.camera = ..., .depth = ...});
#pragma once

#include "16_complete_vsm/complete_shadows.hpp"

namespace vsm {

/// The host's description of one frame. The fields from `wind` on are optional.
struct FrameInput {
  Camera camera;
  Sun sun;
  std::optional<SpotLight> spot;  ///< It must be empty; spot lights belong in World::lights().
  glm::ivec2 size{0};             ///< The size of the depth, normal and visibility textures.
  glm::vec2 jitterPixels{0};      ///< The sub-pixel offset of temporal anti-aliasing.
  GLuint depth = 0;               ///< The camera's depth: reversed, so 0 is the sky.
  GLuint normals = 0;             ///< Geometric normals toward the camera; see common/normals.glsl.
  std::uint32_t number = 0;       ///< The frame number, which seeds the noise.
  /// If true, the host guarantees that only the jitter has changed since the previous frame.
  bool still = false;

  Wind wind;
  std::optional<Sun> moon;
  float hazeMetres = 0;  ///< Up to this distance, volumetric fog receives shadows.
  /// Like `depth` and `normals`, for translucent surfaces in front of them. 0 if none is in view.
  GLuint glassDepth = 0, glassNormals = 0;
  bool secondView = false;  ///< It is drawn after the frame's main view, from another camera.
  bool repeatable = false;  ///< The image must not depend on measured times.

  /// Conversions from and to the two structs in which the stages take these fields.
  static FrameInput fromFrameDesc(const FrameDesc& desc, const Environment& environment = {});
  FrameDesc toFrameDesc() const {
    return {camera, sun, spot, size, jitterPixels, depth, normals, number, still};
  }
  Environment toEnvironment() const {
    return {wind, moon, hazeMetres, {glassDepth, glassNormals}, secondView, repeatable};
  }
};

inline FrameInput FrameInput::fromFrameDesc(const FrameDesc& desc, const Environment& environment) {
  return {desc.camera,
          desc.sun,
          desc.spot,
          desc.size,
          desc.jitterPixels,
          desc.depth,
          desc.normals,
          desc.number,
          desc.still,
          environment.wind,
          environment.moon,
          environment.fogRangeMetres,
          environment.translucent.depth,
          environment.translucent.normals,
          environment.isSecondView,
          environment.isRepeatable};
}

class VirtualShadowMaps {
 public:
  using Settings = CompleteShadows::Settings;

  /// The world must outlive the renderer. With a `profiler`, passes and counters are reported to
  /// it, and ending its frames is up to the caller. `customCasters` must outlive it too.
  explicit VirtualShadowMaps(const World& world, gl::Profiler* profiler = nullptr,
                             const CustomCasters* customCasters = nullptr);
  VirtualShadowMaps(const VirtualShadowMaps&) = delete;
  VirtualShadowMaps& operator=(const VirtualShadowMaps&) = delete;

  /// Any setting may change between frames.
  Settings& settings() { return settings_; }

  /// Builds the levels of detail of new meshes, which the next render() would otherwise wait for.
  /// It makes no OpenGL call, so a loading thread may call it while nothing else uses the renderer.
  void prepareMeshes() { shadows_.prepareMeshes(frame_.world); }

  /// Returns the fraction of the sun that each pixel sees, in the red channel; 1 is lit. The
  /// texture is valid until the next call. Throws std::invalid_argument, having changed nothing, if
  /// a field of `input` or a setting is invalid.
  const gl::Texture& render(const FrameInput& input);

  /// Like the overload above, but writes into `visibility`, a GL_R8 texture that the caller owns.
  void render(const FrameInput& input, const gl::Texture& visibility);

  /// A shader that includes common/visit_lights.glsl with these hooks gets the visibility of each
  /// spot and point light, as of the last render(). The table is empty if the world has no such
  /// lights.
  gl::Hooks lightHooks() const {
    return shadows_.lights().isActive() ? CompleteShadows::getLocalLightHooks() : gl::Hooks();
  }
  /// Recomputes that visibility for another camera's depth, without redrawing the maps.
  void projectLights(const Frame& frame) { shadows_.projectLights(frame); }
  /// Returns the state and page counts of the light in each slot. It waits for the GPU.
  std::vector<LightReport> lightReports() const { return shadows_.lights().readReports(); }

  /// The clipmaps and the page system, for whatever else reads them, such as fog.
  const CompleteShadows& stages() const { return shadows_; }

  /// The input of the last render(). A shader that uses lightHooks() must bind it.
  const Frame& frame() const { return frame_; }
  /// Binds the maps, the page table, the pool and the renderer's other state, for a shader that
  /// uses lightHooks() and for debug views.
  void bindTo(gl::Pass& pass) const { pass.with(shadows_); }

 private:
  void validate(const FrameInput& input) const;

  Settings settings_;
  SettingList declared_;
  std::unique_ptr<gl::Profiler> ownProfiler_;
  Frame frame_;
  CompleteShadows shadows_;
  gl::Texture visibility_;
};

}  // namespace vsm
