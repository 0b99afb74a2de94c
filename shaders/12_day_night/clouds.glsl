// A flat cloud layer. Its shadows need no shadow map: one density sample, where the ray toward the
// light intersects the layer, gives the transmittance.
#include "12_day_night/weather.h"
#include "common/frame.glsl"
#include "common/noise.glsl"
#include "common/world.h"

layout(std140) uniform WeatherNow { Weather weather; };

const float kCloudMetres = 2600.0;

vec3 toAbsolute(vec3 position) {
  return position + vec3(frame.eyeCell) * kCellMetres + frame.eyeOffset;
}

float smoothNoise(vec2 point, int period) {
  ivec2 cell = ivec2(floor(point));
  vec2 t = smoothstep(0.0, 1.0, fract(point));
  return mix(
      mix(whiteNoise(cell & period - 1), whiteNoise(cell + ivec2(1, 0) & period - 1), t.x),
      mix(whiteNoise(cell + ivec2(0, 1) & period - 1), whiteNoise(cell + 1 & period - 1), t.x),
      t.y);
}

// Returns 0 between clouds, rising to 1 in the densest cloud. `layerPosition` is an absolute (x,
// z).
float getCloudDensity(vec2 layerPosition, int octaves) {
  vec2 point = (layerPosition - vec2(weather.cloudDriftMetres, 0.0)) / kCloudPeriodMetres;
  float sum = 0.5;
  for (int i = 0; i < octaves; ++i)
    sum += (smoothNoise(point * float(64 << i) + 0.37 * float(i), 64 << i) - 0.5) * 0.5 *
           pow(0.56, float(i));
  return clamp((sum - 0.5 + 0.62 * (weather.cover - 0.5)) * 4.5, 0.0, 1.0) *
         min(20.0 * weather.cover, 1.0);
}

// Returns the (x, z) at which a ray from `position` intersects the layer. An approximation of the
// Earth's curvature keeps it finite at the horizon.
vec2 intersectCloudLayer(vec3 position, vec3 direction) {
  vec3 from = toAbsolute(position);
  return from.xz + direction.xz * (kCloudMetres - from.y) / sqrt(direction.y * direction.y + 0.004);
}

// Returns the fraction of the light from `toLight` that passes through the clouds to `position`.
float getCloudTransmittance(vec3 position, vec3 toLight, int octaves) {
  if (weather.cover < 0.001 || toAbsolute(position).y > kCloudMetres) return 1.0;
  return exp(-5.0 * getCloudDensity(intersectCloudLayer(position, toLight), octaves));
}
