// The Earth's atmosphere: Rayleigh scattering by molecules, mostly of blue, and forward Mie
// scattering by aerosols. Lengths are kilometres, and the sun's irradiance in space is 1.
#include "common/noise.glsl"

const float kGroundRadius = 6360.0;
const float kAirRadius = 6440.0;
const vec3 kObserver = vec3(0.0, kGroundRadius + 0.3, 0.0);

const vec3 kRayleigh = vec3(5.8e-3, 13.5e-3, 33.1e-3);  // scattering per km at sea level
const float kMie = 12e-3;
const vec2 kScaleHeights = vec2(8.0, 1.2);

vec2 getDensity(vec3 point) {
  return exp(-max(length(point) - kGroundRadius, 0.0) / kScaleHeights);
}

vec3 extinction(vec2 density) { return kRayleigh * density.x + 1.1 * kMie * density.y; }

float getDistanceToSpace(vec3 point, vec3 direction) {
  float b = dot(point, direction);
  return -b + sqrt(max(b * b - dot(point, point) + kAirRadius * kAirRadius, 0.0));
}

// The transmittance from the sun to `point`. The steps lengthen as the density falls.
vec3 getSunlight(vec3 point, vec3 sun) {
  const int kSteps = 6;
  float total = getDistanceToSpace(point, sun);
  vec2 opticalDepth = vec2(0.0);
  for (int i = 0; i < kSteps; ++i) {
    float t = (float(i) + 0.5) / float(kSteps);
    opticalDepth += getDensity(point + sun * total * t * t) * total * 2.0 * t / float(kSteps);
  }
  float horizon = -sqrt(max(1.0 - kGroundRadius * kGroundRadius / dot(point, point), 0.0));
  return exp(-extinction(opticalDepth)) *
         smoothstep(-0.01, 0.01, dot(normalize(point), sun) - horizon);
}

vec3 computeSkyRadiance(vec3 direction, vec3 sun) {
  const float kMieAnisotropy = 0.76;
  float cosine = dot(direction, sun);
  float rayleighPhase = 3.0 / (16.0 * kPi) * (1.0 + cosine * cosine);
  float miePhase =
      (1.0 - kMieAnisotropy * kMieAnisotropy) /
      (4.0 * kPi * pow(1.0 + kMieAnisotropy * kMieAnisotropy - 2.0 * kMieAnisotropy * cosine, 1.5));

  const int kSteps = 16;
  float total = getDistanceToSpace(kObserver, direction);
  vec3 radiance = vec3(0.0);
  vec3 transmittance = vec3(1.0);
  for (int i = 0; i < kSteps; ++i) {
    float t = (float(i) + 0.5) / float(kSteps);
    vec3 point = kObserver + direction * total * t * t;
    vec2 density = getDensity(point);
    vec3 singleScattering = kRayleigh * density.x * rayleighPhase + kMie * density.y * miePhase;
    // Approximate multiple scattering: it is isotropic, and bluer than direct sunlight.
    vec3 multipleScattering = extinction(density) * vec3(0.028, 0.04, 0.065);
    vec3 stepTransmittance = exp(-extinction(density) * total * 2.0 * t / float(kSteps));
    radiance += transmittance * getSunlight(point, sun) * (singleScattering + multipleScattering) *
                (1.0 - stepTransmittance) / extinction(density);
    transmittance *= stepTransmittance;
  }
  return radiance;
}
