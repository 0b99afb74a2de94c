// The weather parameters, and the results of exposure metering.
#pragma once
#include "common/shared.h"

SHARED_BEGIN

const float kCloudPeriodMetres = 131072.0f;  // the noise is periodic, so its offset can wrap
const int kShaftPixels = 4;                  // pixels per side for one ray through the fog

struct Weather {
  float cover;        // from 0 for a clear sky to 1
  float fogPerMetre;  // extinction coefficient at y = 0
  float fogMetres;    // scale height: the density falls by a factor of e over it
  float cloudDriftMetres;
};
ASSERT_SIZE(Weather, 16)

struct Metered {
  vec3 moon;       // irradiance on a surface that faces the moon
  float exposure;  // already applied to everything except the sky's image
  vec4 cloudLight;
};
ASSERT_SIZE(Metered, 32)

SHARED_END
