// The only part of a material that shadows care about: where light gets through it.
#pragma once

#include "shaders/common/world.h"
#include "vsm/scene.hpp"

namespace vsm {

static_assert(AlphaMode{gpu::kOpaque} == AlphaMode::Opaque &&
              AlphaMode{gpu::kMasked} == AlphaMode::Masked &&
              AlphaMode{gpu::kBlended} == AlphaMode::Blended);

static_assert(Plant{gpu::kGrass} == Plant::Grass && Plant{gpu::kTree} == Plant::Tree);

struct Material {
  /// Throws if the image's size and texels disagree.
  explicit Material(MaterialData data);

  AlphaMode mode;
  float cutoff;
  CastingHints casting;
  bool seenFromBehind;
  Plant plant;
  bool seeThrough;
  /// The alpha and its mips. A masked material has the same share of solid texels in each, so
  /// that trees do not thin out with distance.
  std::vector<AlphaImage> mips;
};

}  // namespace vsm
