// The viewer's dealings with spot and point lights.
#include "common/app/viewer/viewer.hpp"

namespace vsm {

const Frame& Viewer::shadowFrame(const Side& side) const {
  return frozenShot_ && &side == &own_ ? frozenFrame_ : side.frame;
}

// The light takes the sun's place in the visibility texture, and so in every view and measure.
void Viewer::showLight(Side& side, int slot) {
  localLighting_.extract(shadowFrame(side), gbuffer_, side.lightSupply(), slot, side.visibility);
}

void Viewer::lightLamps(const gl::Texture& shown, bool split) {
  localLighting_.clear();
  const int width = picture_.size().x;
  if (shownLight_ >= 0) {
    const auto bind = [&](gl::Pass& pass) {
      pass.bind("visibility", shown).set("shownLight", shownLight_);
    };
    localLighting_.add(own_.frame, gbuffer_, {{{"LOCAL_LIGHTS", "common/one_light.glsl"}}, bind},
                       {0, width});
    return;
  }
  const int column = split ? splitColumn(settings_.split, picture_) : width;
  localLighting_.add(shadowFrame(own_), gbuffer_, own_.lightSupply(), {0, column});
  if (split) localLighting_.add(other_->frame, gbuffer_, other_->lightSupply(), {column, width});
}

void Viewer::reportLights() {
  std::vector<Side*> reporting;
  for (Side* side : sides()) {
    side->figures.lights.clear();
    const auto* localLights = side->findFeature<LocalLightFeature>();
    if (!localLights) continue;
    const std::vector<LightReport> reports = localLights->readLightReports();
    for (std::uint32_t slot = 0; slot < std::min(reports.size(), lights().slots().size()); ++slot) {
      if (lights().slots()[slot]) side->figures.lights.push_back({reports[slot], slot});
    }
    if (!side->figures.lights.empty()) reporting.push_back(side);
  }
  if (!settings_.scoreAllLights || reporting.empty()) return;

  gl::Texture visibility;
  fitVisibility(visibility, picture_.size());
  Shot shot = conditions_.shot;
  for (std::size_t i = 0; i < reporting.front()->figures.lights.size(); ++i) {
    const std::uint32_t slot = reporting.front()->figures.lights[i].slot;
    shot.local = lights().slots()[slot];
    const auto truth = reference_.finish(scene_.world, shot);
    for (Side* side : reporting) {
      localLighting_.extract(shadowFrame(*side), gbuffer_, side->lightSupply(),
                             static_cast<int>(slot), visibility);
      side->figures.lights[i].error = measureError(vsm::readVisibility(visibility), *truth);
    }
  }
}

}  // namespace vsm
