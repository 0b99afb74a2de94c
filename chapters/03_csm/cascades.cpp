#include "03_csm/cascades.hpp"

namespace vsm {
namespace {

/// An upper bound on the distance from `eye` to any point of `scene`. It is constant inside the
/// scene, so the cascades do not change size as the camera moves.
double computeSceneDistance(const Bounds& scene, const glm::dvec3& eye) {
  const double outside =
      glm::length(glm::max(glm::abs(eye - scene.centre()) - scene.halfSize(), 0.0));
  const double diameter = steadySize(2 * glm::length(scene.halfSize()));
  return diameter * (1 + glm::ceil(2 * outside / diameter - 0.25) / 2);
}

}  // namespace

std::vector<int> Cascades::update(const Frame& frame, const CascadeSettings& settings,
                                  const ShadowMapSettings& mapSettings, ShadowMap& map) {
  computeSlices(frame, settings);
  std::vector<LightView> views;
  views.reserve(slices_.size());
  for (const Slice& slice : slices_)
    views.push_back(fitCascade(frame, slice, settings.fit, mapSettings.size));

  // Time-slice the far cascades. A deferred cascade keeps the view that it was last drawn with.
  const bool canDefer = map.holds(mapSettings, views.size());
  std::vector<int> layersToDraw;
  for (int i = 0; i < static_cast<int>(views.size()); ++i) {
    if (canDefer && i >= 2 && (frame.number + i) % settings.farInterval != 0) {
      views[i] = map.views()[i];
    } else {
      layersToDraw.push_back(i);
    }
  }
  frame.profiler.count("cascades_deferred", views.size() - layersToDraw.size());
  map.setViews(frame, mapSettings, std::move(views));
  upload(settings, map);
  return layersToDraw;
}

void Cascades::computeSlices(const Frame& frame, const CascadeSettings& settings) {
  const Camera& camera = frame.camera;
  const auto shadowDistance = glm::min<double>(
      settings.splits.distanceMetres, computeSceneDistance(frame.world.bounds(), camera.eye));
  const double band = settings.transition == gpu::kTransitionNone ? 0 : settings.band;

  // Each slice starts at the previous slice's transition band, so that both cover the band.
  slices_.clear();
  double start = 0;
  for (const double end : splitDistances(settings.splits, shadowDistance)) {
    slices_.push_back({camera, frame.size, start, end});
    start = end - band * (end - start);
  }
}

void Cascades::upload(const CascadeSettings& settings, const ShadowMap& map) {
  gpu::CascadeUniforms uniforms{.count = static_cast<int>(slices_.size()),
                                .transition = settings.transition};
  for (std::size_t i = 0; i < slices_.size(); ++i) {
    const Slice& slice = slices_[i];
    const double fadeStart = glm::mix(slice.farMetres, slice.nearMetres, double{settings.farFade});
    const double texelRatio = map.views().front().halfWidth / map.views()[i].halfWidth;
    uniforms.cascades[i] = {.bandStart = static_cast<float>(
                                i + 1 < slices_.size() ? slices_[i + 1].nearMetres : fadeStart),
                            .end = static_cast<float>(slice.farMetres),
                            .radiusScale = settings.evenBlur ? static_cast<float>(texelRatio) : 1};
  }
  uniforms_.write(&uniforms, sizeof uniforms);
}

}  // namespace vsm
