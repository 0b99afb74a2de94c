// Computes screen-space visibility from the pages, with one tap per pixel.
#pragma once

#include "01_shadow_map/projection.hpp"

namespace vsm {

/// Its inputs are the maps, table, pool and bias, and whatever MAP_SELECTION reads.
struct HardProjection : Projection {
  explicit HardProjection(const gl::Hooks& hooks)
      : Projection(
            "01_shadow_map/project.comp",
            gl::overrideHooks(hooks, {{"SHADOW_LOOKUP", "04_page_table/shadow_paged.glsl"}})) {}
};

}  // namespace vsm
