// Computes the directions of the sun and the moon from the time of day and the latitude. East is +X
// and north is -Z.
#pragma once

#include "common/core/setting.hpp"
#include "common/world/frame.hpp"

namespace vsm {

struct ClockSettings {
  bool drivesSun = false;
  float hour = 16;
  float dayMinutes = 48;
  float latitudeDegrees = 46;
  float seasonDegrees = 10;
  float moonPhase = 0.44f;

  void declare(SettingList& list) {
    list.add(drivesSun, {"day.clock", "Computes the sun's direction from the time of day."});
    list.add(hour, {"day.hour", "Time of day, in hours, from which the clock advances.", 0, 24});
    list.add(dayMinutes, {"day.minutes",
                          "Length of a simulated day, in minutes. 0 pauses the clock.", 0, 1440});
    list.add(latitudeDegrees,
             {"day.latitude", "Latitude, in degrees north of the equator.", -90, 90});
    list.add(seasonDegrees,
             {"day.season", "The sun's declination, in degrees: 23.4 in June, -23.4 in December.",
              -23.4, 23.4});
    list.add(moonPhase,
             {"moon.phase", "Lunar phase: 0 is the new moon, and 0.5 is the full moon.", 0, 1});
  }
};

/// Returns the direction toward a celestial body that crossed the meridian `hoursPastNoon` hours
/// ago.
glm::dvec3 getCelestialDirection(double hoursPastNoon, double declinationDegrees,
                                 double latitudeDegrees);

struct SunAndMoon {
  Sun sun;
  Sun moon;
};

class DayClock {
 public:
  static constexpr float kMoonDegrees = 0.52f;

  /// Returns the lights at the current time, and then advances the clock by `seconds`.
  SunAndMoon advance(const ClockSettings& settings, Sun sun, double seconds);

 private:
  std::optional<float> lastHourSetting_;
  double hour_ = 0;
};

}  // namespace vsm
