#include "12_day_night/dynamic_sky.hpp"

#include <array>

namespace vsm {

void DynamicSky::advance(const SkySettings& settings, double seconds) {
  // For each weather preset: the cloud cover, the fog's extinction per metre at y = 0, and its
  // scale height in metres.
  static constexpr std::array<glm::vec3, 4> kWeatherPresets{
      {{0, 2e-5f, 600}, {0.4f, 6e-5f, 500}, {0.2f, 16e-4f, 110}, {1, 25e-5f, 500}}};
  const glm::vec3 requested = kWeatherPresets.at(static_cast<std::size_t>(settings.weather));
  const glm::vec3 previous =
      weather_ ? glm::vec3(weather_->cover, weather_->fogPerMetre, weather_->fogMetres) : requested;
  const glm::vec3 blended = glm::mix(requested, previous, static_cast<float>(glm::exp(-seconds)));

  seconds_ += seconds;
  weather_ = {blended.x, blended.y, blended.z,
              static_cast<float>(glm::mod(15 * seconds_, double{gpu::kCloudPeriodMetres}))};
}

void DynamicSky::draw(const Frame& frame, const Sun& moon, const SkySettings& settings) {
  const auto timer = frame.time("sky");
  const glm::vec2 skySunRadians =
      glm::radians(glm::vec2(settings.ownBearingDegrees, settings.ownElevationDegrees));
  skySun_ = settings.ownSun ? glm::vec3(glm::sin(skySunRadians.x) * glm::cos(skySunRadians.y),
                                        glm::sin(skySunRadians.y),
                                        glm::cos(skySunRadians.x) * glm::cos(skySunRadians.y))
                            : glm::vec3(frame.sun.direction);
  moon_ = moon.direction;
  weatherBuffer_.write(&weather_.value(), sizeof(gpu::Weather));

  drawImage_.use().with(*this).dispatchOver(image_.size());
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // the image -> ambient light and lighting
  gatherLight_.use()
      .with(*this)
      .set("sunDirection", glm::vec3(frame.sun.direction))
      .set("sampleCount", 256)
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the ambient light -> metering
  meter_.use().with(frame, *this).set("autoExposure", settings.autoExposure).dispatchGroups(1);
  glMemoryBarrier(GL_UNIFORM_BARRIER_BIT);  // the exposed light -> lighting
}

void DynamicSky::traceShafts(const Frame& frame, float fogRangeMetres, bool ofMoon,
                             const ClipmapState* clipmap, const PageSystem& system) {
  const auto timer = frame.time("shafts");
  gl::Texture& shafts = ofMoon ? moonShafts_ : sunShafts_;
  const glm::ivec2 size = (frame.size + gpu::kShaftPixels - 1) / gpu::kShaftPixels;
  if (shafts.size() != size)
    shafts = gl::Texture("light shafts", {.format = GL_RG16F, .size = size});

  const bool isShadowed = clipmap && fogRangeMetres > 0;
  gl::Pass pass = (isShadowed ? shafts_ : unshadowedShafts_).use();
  if (isShadowed) pass.with(*clipmap, system);
  pass.with(frame, *this)
      .bind("shafts", shafts)
      .set("toLight", ofMoon ? moon_ : glm::vec3(frame.sun.direction))
      .set("fogRangeMetres", fogRangeMetres)
      .set("stepCount", 24)
      .dispatchOver(size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // shafts -> lighting
}

void DynamicSky::bindTo(gl::Pass& pass) const {
  pass.bind("sky", image_)
      .bind("Light", light_)
      .bind("MeteredLight", metered_)
      .bind("WeatherNow", weatherBuffer_)
      .bind("sunShafts", sunShafts_)
      .bind("moonShafts", moonShafts_)
      .set("skySun", skySun_)
      .set("moonDirection", moon_);
}

}  // namespace vsm
