// One invocation. Computes the exposure by incident-light metering: it measures the light that
// reaches the scene and not the image, so it needs no history, and nothing in view can make it
// flicker.
// Reads and writes: the sky's light. Writes: the metered light.
#include "12_day_night/clouds.glsl"
#include "12_day_night/lights.glsl"
#include "common/palette.glsl"
#include "common/sky.h"

layout(local_size_x = 1) in;

layout(std430) buffer Light { SkyLight light; };
layout(std430) writeonly buffer MeteredLight { Metered metered; };
uniform bool autoExposure;

// A light near the horizon still illuminates vertical surfaces at normal incidence.
vec3 getMeanIrradiance(vec3 irradiance, vec3 toLight) {
  return irradiance * (0.3 + 0.7 * max(toLight.y, 0.0));
}

void main() {
  vec3 moon = getMoonIlluminance() * getSunlight(kObserver, moonDirection);
  vec3 direct =
      getMeanIrradiance(light.sun.rgb, frame.sunDirection) + getMeanIrradiance(moon, moonDirection);

  // Clouds attenuate the direct light, and scatter part of it into the ambient light.
  float overcastWeight = weather.cover * weather.cover * weather.cover;
  for (int side = 0; side < 6; ++side) {
    vec3 grey = vec3(luminance(light.ambient[side].rgb)) + (side == 4 ? 0.02 : 0.07) * direct;
    light.ambient[side].rgb = mix(light.ambient[side].rgb, grey, overcastWeight);
  }

  // The exponent 0.87 makes adaptation partial, so that night stays darker than day. Ambient light
  // has a higher weight because it leaves no shadows to lower the image's mean.
  const float kDaylightLevel = 0.85;
  float incidentLight =
      luminance((1.0 - overcastWeight) * direct + 3.0 * kPi * light.ambient[1].rgb);
  float exposure = autoExposure ? pow(kDaylightLevel / incidentLight, 0.87) : 1.0;

  light.sun *= exposure;
  for (int side = 0; side < 6; ++side) light.ambient[side] *= exposure;
  vec3 cloudPosition = kObserver + vec3(0.0, 1e-3 * kCloudMetres, 0.0);
  vec3 cloudIrradiance = getSunlight(cloudPosition, skySun) +
                         getMoonIlluminance() * getSunlight(cloudPosition, moonDirection);
  metered = Metered(moon * exposure, exposure, vec4(cloudIrradiance * exposure, 0.0));
}
