// A world, together with all that shadows do not care about: its colours, a camera, and what moves.
#pragma once

#include <functional>

#include "common/scenes/image.hpp"
#include "common/scenes/valley/valley_settings.hpp"
#include "common/world/camera.hpp"
#include "common/world/world.hpp"

namespace vsm {

/// How a material looks, in glTF's metallic-roughness terms. Any image may be missing.
struct Appearance {
  glm::vec3 colour{0.8f};  ///< Linear.
  float roughness = 0.8f;
  float metallic = 0;
  float translucency = 0;  ///< The share of light that a leaf or a cloth lets through.
  float glow = 0;          ///< It gives off this many times its colour, which lights nothing else.
  bool twoSided = false;
  float uvScale = 1;  ///< For these images only; alpha keeps the mesh's own coordinates.
  std::shared_ptr<const Image> colourImage;
  std::shared_ptr<const Image> normalImage;
  std::shared_ptr<const Image> metalRoughImage;  ///< Green is roughness and blue metallic.

  bool operator==(const Appearance&) const = default;
};

enum class CameraPath { None, Walk, Drive, Fly };

struct Scene {
  World world;
  std::vector<Appearance> appearances;  ///< One for each of the world's materials.
  Camera camera;
  glm::dvec3 sunDirection = glm::normalize(glm::dvec3(0.5, 0.8, 0.35));
  /// Each poses its instances for a time in seconds.
  std::vector<std::function<void(World&, double)>> animations;
  glm::vec3 daylight{1};  ///< Scales the sun and the sky. At night the sun stands in for the moon.
  /// If set, it gives the scene this many spot and point lights.
  std::function<void(World&, int)> setLightCount;
  /// Read when that scene is built.
  ValleySettings valley;
  /// If set, it adds what is near the eye and removes what is not.
  std::function<void(World&, const glm::dvec3& eye, const ValleySettings&)> stream;
  /// If set, it gives the camera after so many seconds on a path.
  std::function<Camera(CameraPath, double)> follow;

  MaterialId addMaterial(const Appearance& appearance, MaterialData shadow = {});

  /// Places the camera so that it sees the whole world from above one corner.
  void frameCamera(float fovDegrees, glm::ivec2 size);

  /// Adds or removes a grey plane under everything that there is when it is first shown.
  void showGround(bool shown);
  /// Puts first-person casters in front of a camera and over it, or takes them away.
  void carry(bool shown, const Camera& holder);

 private:
  struct Extra {
    Instance instance;
    std::optional<InstanceId> id;

    void show(World& in, bool shown);
  };
  std::optional<Extra> ground_;
  std::optional<Extra> carried_;
};

/// One channel of an image, times `factor`.
AlphaImage alphaFrom(const Image& image, int channel = 3, float factor = 1);

}  // namespace vsm
