#include "05_clipmap/clipmap.hpp"

namespace vsm {

void Clipmap::centreOnCamera(const Frame& frame, const ClipmapSettings& settings) {
  const glm::dmat3 worldFromLight = basisAround(frame.sun.direction);
  const glm::dvec3& eye = frame.camera.eye;

  std::vector<MapLayout> levels;
  for (std::uint32_t index = 0; index < kLevelCount; ++index) {
    const double radius = getLevelRadiusMetres(kFirstLevel + static_cast<int>(index));
    MapLayout level{.worldFromLight = worldFromLight,
                    .texelMetres = 2 * radius / gpu::kMaxMapTexels,
                    .anchor = eye,
                    .parent = index + 1 < kLevelCount ? index + 1 : gpu::kNoMap};
    level.centreOn(eye);

    // A new anchor changes every stored depth, so keep the old one within the guard band.
    if (index < size() && glm::distance(layouts()[index].anchor, eye) <= kGuardBandRadii * radius) {
      level.anchor = layouts()[index].anchor;
    }
    levels.push_back(level);
  }
  assign(std::move(levels), eye, settings.lodBias);
}

}  // namespace vsm
