#include "12_day_night/day_clock.hpp"

#include <glm/gtc/quaternion.hpp>
#include <utility>

namespace vsm {

glm::dvec3 getCelestialDirection(double hoursPastNoon, double declinationDegrees,
                                 double latitudeDegrees) {
  // Compute the direction as seen from the equator, where the celestial pole lies due north on the
  // horizon.
  const double hourAngle = glm::radians(15 * hoursPastNoon);
  const double declination = glm::radians(declinationDegrees);
  const glm::dvec3 atEquator(-glm::cos(declination) * glm::sin(hourAngle),
                             glm::cos(declination) * glm::cos(hourAngle), -glm::sin(declination));
  // Rotate it so that the pole's elevation equals the latitude.
  return glm::angleAxis(glm::radians(latitudeDegrees), glm::dvec3(1, 0, 0)) * atEquator;
}

SunAndMoon DayClock::advance(const ClockSettings& settings, Sun sun, double seconds) {
  if (std::exchange(lastHourSetting_, settings.hour) != settings.hour) hour_ = settings.hour;
  if (settings.drivesSun)
    sun.direction =
        getCelestialDirection(hour_ - 12, settings.seasonDegrees, settings.latitudeDegrees);
  if (settings.drivesSun && settings.dayMinutes > 0)
    hour_ += 24 * seconds / (60.0 * std::max(settings.dayMinutes, 0.01f));

  // The moon trails the sun around the celestial pole, by 180 degrees when it is full.
  const glm::dvec3 pole = getCelestialDirection(0, 90, settings.latitudeDegrees);
  const glm::dvec3 moon =
      glm::angleAxis(glm::two_pi<double>() * settings.moonPhase, pole) * sun.direction;
  return {sun, Sun{glm::normalize(moon), kMoonDegrees}};
}

}  // namespace vsm
