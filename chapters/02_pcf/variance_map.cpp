#include "02_pcf/variance_map.hpp"

namespace vsm {

void VarianceMap::update(const Frame& frame, const ShadowMap& map, const VarianceSettings& settings,
                         float radiusTexels) {
  const auto timer = frame.time("blur");
  settings_ = settings;
  const gl::TextureOptions options{
      .format = GL_RGBA32F, .size = glm::ivec2(map.size()), .filter = GL_LINEAR};
  if (moments_.options() != options) {
    halfBlurred_ = gl::Texture("moments, blurred along x", options);
    moments_ = gl::Texture("moments", options);
  }

  // The blur is separable: two passes of n taps equal one pass of n x n taps.
  for (const bool first : {true, false}) {
    blur_.use()
        .with(map, *this)
        .set("firstPass", first)
        .set("radiusTexels", static_cast<int>(glm::round(radiusTexels)))
        .bind("halfBlurred", halfBlurred_)
        .bind("blurred", first ? halfBlurred_ : moments_)
        .dispatchOver(options.size);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // this blur -> the next, or the projection
  }
}

void VarianceMap::bindTo(gl::Pass& pass) const {
  pass.bind("moments", moments_)
      .set("exponential", settings_.kind == VarianceSettings::Kind::Exponential)
      .set("bleedReduction", settings_.bleedReduction);
}

}  // namespace vsm
