// The irradiance from the sun and the sky.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

struct SkyLight {
  vec4 sun;         // irradiance on a surface that faces it
  vec4 ambient[6];  // irradiance / pi from sky and ground, facing +X, +Y, +Z, -X, -Y and -Z
};
ASSERT_SIZE(SkyLight, 112)

SHARED_END
