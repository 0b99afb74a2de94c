// What a technique may offer beyond the visibility of one light. The viewer uses whichever of these
// interfaces a technique implements.
#pragma once

#include "common/gl/shader_source.hpp"
#include "common/world/environment.hpp"
#include "common/world/frame.hpp"

namespace vsm {

/// From chapter 11 on: wind, translucent receivers and second views.
class OpenWorldFeature {
 public:
  virtual ~OpenWorldFeature() = default;

  /// Called before each Technique::render().
  virtual void setEnvironment(const Environment& environment) = 0;
  /// The sun's visibility on the translucent layer. Null if no translucent surface is in view.
  virtual const gl::Texture* getTranslucentVisibility() const = 0;
};

/// The directional lights of a frame, and the distance up to which fog receives their shadows.
struct SkyLights {
  Sun sun;
  std::optional<Sun> moon;
  float fogRangeMetres = 0;
};

/// From chapter 12 on: a clock, and a sky in place of the framework's.
class SkyFeature {
 public:
  virtual ~SkyFeature() = default;

  /// Lets `seconds` pass, and returns the next frame's lights. `sun` is the scene's or the user's.
  virtual SkyLights advance(const Sun& sun, double seconds) = 0;
  /// Draws the sky, and returns the file that supplies SKY_MODEL. Empty selects the framework's
  /// sky.
  virtual std::string drawSky(const Frame& frame) = 0;
};

/// From chapter 14 on: spot and point lights.
class LocalLightFeature {
 public:
  virtual ~LocalLightFeature() = default;

  /// The hooks of shaders/common/visit_lights.glsl. Empty while the world has no local light.
  virtual gl::Hooks getLightHooks() const = 0;
  /// Computes the lights' visibility for another camera, from the maps as they are.
  virtual void projectLights(const Frame& frame) = 0;
  /// Returns one report for each slot. It waits for the GPU.
  virtual std::vector<LightReport> readLightReports() const = 0;
};

/// From chapter 15 on: meshes that need work on the CPU before they can be drawn.
class MeshPreparationFeature {
 public:
  virtual ~MeshPreparationFeature() = default;

  /// Does that work for new meshes ahead of Technique::render(), with no OpenGL call.
  virtual void prepareMeshes(const World& world) = 0;
};

}  // namespace vsm
