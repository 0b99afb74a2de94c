#include "common/world/material.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/core/require.hpp"
#include "common/gl/context.hpp"

namespace vsm {
namespace {

/// Smaller mips have too few texels to hold a leaf's coverage.
constexpr int kSmallestMip = 8;

/// `faintest` is from 0 to 255.
double solidShare(const AlphaImage& image, float faintest) {
  const auto solid =
      std::ranges::count_if(image.texels, [&](float alpha) { return alpha >= faintest; });
  return static_cast<double>(solid) / static_cast<double>(image.texels.size());
}

/// Scales alpha so that the share `solid` of the texels reaches the cutoff.
AlphaImage withSolidShare(AlphaImage image, float cutoff, double solid) {
  std::vector<std::uint8_t> sorted = image.texels;
  const auto rank =
      static_cast<std::ptrdiff_t>((1 - solid) * static_cast<double>(sorted.size() - 1));
  std::ranges::nth_element(sorted, sorted.begin() + rank);
  if (solid == 0) return image;

  // Many texels may tie for faintest. They all go to the side that misses the share by less.
  float faintestSolid = sorted[rank];
  const auto miss = [&](float alpha) { return std::abs(solidShare(image, alpha) - solid); };
  if (faintestSolid == 0 || miss(faintestSolid + 1) < miss(faintestSolid)) ++faintestSolid;

  for (std::uint8_t& alpha : image.texels) {
    const float scaled = static_cast<float>(alpha) * glm::ceil(cutoff * 255) / faintestSolid;
    alpha = static_cast<std::uint8_t>(std::min(scaled, 255.0f));
  }
  return image;
}

}  // namespace

float AlphaImage::sample(glm::vec2 uv) const {
  const glm::vec2 position = glm::fract(uv) * glm::vec2(size) - 0.5f;
  const glm::ivec2 first(glm::floor(position));
  const auto at = [&](int dx, int dy) -> float {
    // Unsigned, so that even a coordinate that is not a number stays inside the image.
    const glm::uvec2 texel =
        (glm::uvec2(first) + glm::uvec2(size + glm::ivec2(dx, dy))) % glm::uvec2(size);
    return texels[static_cast<std::size_t>(texel.y) * size.x + texel.x];
  };
  const glm::vec2 weight = glm::fract(position);
  return glm::mix(glm::mix(at(0, 0), at(1, 0), weight.x), glm::mix(at(0, 1), at(1, 1), weight.x),
                  weight.y) /
         255;
}

// Each texel is read at the corner that its four finer texels share, which averages them.
AlphaImage AlphaImage::halved() const {
  AlphaImage half{.size = glm::max(size / 2, 1), .texels = {}};
  for (int y = 0; y < half.size.y; ++y) {
    for (int x = 0; x < half.size.x; ++x) {
      const float alpha = sample((glm::vec2(x, y) + 0.5f) / glm::vec2(half.size));
      half.texels.push_back(static_cast<std::uint8_t>(glm::round(alpha * 255)));
    }
  }
  return half;
}

Material::Material(MaterialData data)
    : mode(data.mode),
      cutoff(data.cutoff),
      casting(data.casting),
      seenFromBehind(data.seenFromBehind),
      plant(data.plant),
      seeThrough(data.seeThrough) {
  require(std::isfinite(cutoff), "a material's cutoff is not finite");
  AlphaImage image = std::move(data.alpha);
  require(image.size.x > 0 && image.size.y > 0 &&
              image.texels.size() == static_cast<std::size_t>(image.size.x) * image.size.y,
          "an alpha image needs one byte for each of its texels");

  // Now, and not when a frame uploads it.
  require(std::max(image.size.x, image.size.y) <= gl::capabilities().maxTextureSize,
          "an alpha image is larger than this driver's textures can be");

  const double solid = solidShare(image, cutoff * 255);
  mips.push_back(image);
  while (std::min(image.size.x, image.size.y) >= 2 * kSmallestMip) {
    image = image.halved();
    mips.push_back(mode == AlphaMode::Masked ? withSolidShare(image, cutoff, solid) : image);
  }
}

}  // namespace vsm
