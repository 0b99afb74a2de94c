// The dynamic sky: its image and ambient light, the weather, the exposure, and the light shafts in
// the volumetric fog.
#pragma once

#include "11_open_world/clipmap_state.hpp"
#include "common/gl/program.hpp"
#include "shaders/12_day_night/weather.h"
#include "shaders/common/sky.h"

namespace vsm {

struct SkySettings {
  enum class Weather { Clear, Fair, Misty, Overcast };

  Weather weather = Weather::Fair;
  float shaftMetres = 3000;
  bool autoExposure = true;
  bool ownSun = false;
  float ownBearingDegrees = -90;
  float ownElevationDegrees = 5;

  void declare(SettingList& list) {
    list.add(
        weather,
        {"sky.weather", "Preset for cloud cover and fog. A change blends in over a few seconds."},
        {"clear", "fair", "misty", "overcast"});
    list.add(shaftMetres, {"sky.shafts",
                           "Distance in metres up to which the shadow maps shadow the volumetric "
                           "fog. 0 disables that.",
                           0, 20000, 0});
    list.add(autoExposure,
             {"sky.auto_exposure", "Computes the exposure from the light incident on the scene."});
    list.add(ownSun, {"sky.own_sun",
                      "Draws the sky for a separate sun direction, given by sky.sun_bearing and "
                      "sky.sun_elevation. The light's direction does not change."});
    list.add(ownBearingDegrees,
             {"sky.sun_bearing", "Azimuth of the sun of sky.own_sun, in degrees from +Z toward +X.",
              -180, 180});
    list.add(ownElevationDegrees,
             {"sky.sun_elevation",
              "Elevation of the sun of sky.own_sun, in degrees above the horizon.", -90, 90});
  }
};

class DynamicSky {
 public:
  explicit DynamicSky(const gl::Hooks& hooks)
      : shafts_("12_day_night/shafts.comp", hooks, gl::Compile::OnFirstUse) {}

  /// The shader file that supplies SKY_MODEL.
  static constexpr const char* kShader = "12_day_night/dynamic_sky.glsl";

  /// Advances the clouds and the weather transition by `seconds`.
  void advance(const SkySettings& settings, double seconds);
  /// Draws the sky's image, integrates its ambient light and computes the exposure.
  void draw(const Frame& frame, const Sun& moon, const SkySettings& settings);
  /// Computes the lit fraction of the fog in front of each pixel, for the moon if `ofMoon` is true
  /// and otherwise for the sun. `clipmap` is that light's clipmap, or null if it has none.
  void traceShafts(const Frame& frame, float fogRangeMetres, bool ofMoon,
                   const ClipmapState* clipmap, const PageSystem& system);

  void bindTo(gl::Pass& pass) const;

 private:
  std::optional<gpu::Weather> weather_;
  double seconds_ = 0;
  glm::vec3 skySun_{0}, moon_{0};
  gl::Texture image_{
      "sky", {.format = GL_RGBA32F, .size = {128, 64}, .filter = GL_LINEAR, .wrap = GL_REPEAT}};
  gl::Texture sunShafts_, moonShafts_;
  gl::Buffer light_{"sky light", sizeof(gpu::SkyLight)};
  gl::Buffer metered_{"metered light", sizeof(gpu::Metered)};
  gl::StreamBuffer weatherBuffer_{"weather"};
  gl::Program drawImage_{"12_day_night/sky.comp", {}, gl::Compile::OnFirstUse};
  gl::Program gatherLight_{"common/sky_light.comp", {}, gl::Compile::OnFirstUse};
  gl::Program meter_{"12_day_night/meter.comp", {}, gl::Compile::OnFirstUse};
  gl::Program shafts_;
  gl::Program unshadowedShafts_{"12_day_night/cloud_shafts.comp", {}, gl::Compile::OnFirstUse};
};

}  // namespace vsm
