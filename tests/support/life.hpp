// A random life for a scene, its lights, a camera and the settings.
#pragma once

#include "16_complete_vsm/complete_shadows.hpp"
#include "common/reference/reference.hpp"
#include "common/scenes/random.hpp"
#include "common/scenes/scene.hpp"

namespace vsm::test {

class Life {
 public:
  Life(std::uint32_t seed, bool withLights);

  /// One frame's worth, told in words. Habits last for some frames, so that things keep moving.
  std::string live();

  Scene scene;
  Shot shot;
  CompleteShadows::Settings settings;
  SettingList declared;

 private:
  std::string happen(int event);
  std::string moveCamera(int event);
  std::string changeCasters(int event);
  std::string changeLights(int event);
  std::string changeSetting();
  MaterialData randomAlpha();
  LocalLight randomLight();

  Random random_;
  int events_;
  Camera home_;
  MeshId blob_{};
  MaterialId leaf_{};
  std::vector<InstanceId> casters_;
  std::vector<LightId> lights_;
  int habit_ = 0;
};

/// Adds an open world to a Life: wind with plants, the moon, water, a first-person caster and a
/// second view. It has its own random numbers, so the Life's events for a seed stay the same.
class EnvironmentEventGenerator {
 public:
  EnvironmentEventGenerator(std::uint32_t seed, Life& life);

  /// Applies one frame's events and describes them. Call it before Life::live(), which commits.
  std::string generateEvents(int frameNumber);

  Environment environment;             ///< Of the main view, without its translucent layer.
  std::optional<Camera> secondCamera;  ///< Empty in a frame without a second view.

 private:
  std::string applyRandomEvent();
  InstanceId addPlant();
  void updateFirstPersonCaster();
  void updateSecondCamera();

  Random random_;
  Life& life_;
  Sun moon_{glm::normalize(glm::dvec3(-0.4, 1, 0.3))};
  MeshId plantMesh_{}, firstPersonMesh_{};
  std::array<MaterialId, 2> plantMaterials_{};
  std::vector<InstanceId> plants_;
  std::optional<InstanceId> firstPersonCaster_;
  glm::dvec3 secondTarget_{0};
};

}  // namespace vsm::test
