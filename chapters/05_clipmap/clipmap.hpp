// The sun's maps: nested squares around the camera, each twice as wide as the one before.
#pragma once

#include "04_page_table/maps.hpp"

namespace vsm {

constexpr int kFirstLevel = 6;  ///< A radius of 1.28 m, with texels of 0.16 mm.
constexpr int kLastLevel = 22;  ///< A radius of 84 km, with texels of 10 m.
constexpr int kLevelCount = kLastLevel - kFirstLevel + 1;

/// Level L extends 2^(L+1) cm from the camera, and is twice that wide.
constexpr double getLevelRadiusMetres(int level) { return 0.01 * (2 << level); }

struct ClipmapSettings {
  float lodBias = 0;

  void declare(SettingList& list) {
    list.add(lodBias, {"clipmap.lod_bias",
                       "LOD bias in clipmap levels. Each step of 1 doubles the texel width.", -3, 6,
                       1, -0.5});
  }
};

/// Map i is level kFirstLevel + i.
class Clipmap : public Maps {
 public:
  using Maps::Maps;

  /// The maximum distance from the camera to a level's anchor, in radii of that level. At that
  /// distance a float still resolves 1/32 of a texel.
  static constexpr double kGuardBandRadii = 32;

  void centreOnCamera(const Frame& frame, const ClipmapSettings& settings);
};

}  // namespace vsm
