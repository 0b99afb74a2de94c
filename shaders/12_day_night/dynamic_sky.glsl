// Supplies SKY_MODEL: sun and moon, clouds, stars and fog.
#include "12_day_night/lights.glsl"
#include "12_day_night/read_shafts.glsl"
#include "common/sky_model.glsl"

layout(std140) uniform MeteredLight { Metered metered; };
uniform sampler2D moonVisibility;
uniform bool moonCastsShadows;

// The rays of a low light cross many clouds, but the flat layer gives one sample. That sample would
// move rapidly and make the ground flicker, so the result fades to the mean transmittance.
float getCloudVisibility(vec3 position, vec3 toLight, int octaves) {
  float mean = 1.0 - 0.98 * weather.cover * weather.cover;
  return mix(mean, getCloudTransmittance(position, toLight, octaves),
             smoothstep(0.08, 0.3, toLight.y));
}

vec3 computeDirectLight(ivec2 pixel, Surface surface, vec3 position, vec3 toEye,
                        float sunVisibility) {
  vec3 sun = light.sun.rgb * sunVisibility * surface.terminatorFade *
             getCloudVisibility(position, frame.sunDirection, 4);
  vec3 radiance = sun * evaluateBrdf(surface, toEye, frame.sunDirection);
  if (!moonCastsShadows) return radiance;
  float moon = (surface.thin == 1.0 ? 1.0 : texelFetch(moonVisibility, pixel, 0).r) *
               getCloudVisibility(position, moonDirection, 4);
  return radiance + metered.moon * moon * evaluateBrdf(surface, toEye, moonDirection);
}

vec3 getAmbientSunlight(vec3 position) {
  return 0.4 * light.sun.rgb * getCloudVisibility(position, frame.sunDirection, 2);
}

float getSkyFraction() { return 1.0; }

// The Henyey-Greenstein phase function: the fraction of a beam scattered toward the eye, per
// steradian.
float evaluatePhaseFunction(float cosine, float anisotropy) {
  return (1.0 - anisotropy * anisotropy) /
         (4.0 * kPi * pow(1.0 + anisotropy * anisotropy - 2.0 * anisotropy * cosine, 1.5));
}

// The radiance of the sky behind the clouds, which turns grey as the cloud cover approaches 1.
vec3 getClearSkyRadiance(vec3 direction) {
  return mix(readSky(sky, direction) * metered.exposure, light.ambient[1].rgb,
             pow(weather.cover + 1e-6, 3.0));
}

// A cloud is darker where it is thick, and where it thickens toward the light.
vec3 compositeClouds(vec3 background, vec3 direction, int octaves) {
  if (weather.cover < 0.001 || direction.y <= 0.0 || toAbsolute(vec3(0.0)).y > kCloudMetres)
    return background;
  vec3 toLight = normalize(mix(moonDirection, skySun, smoothstep(-0.2, -0.1, skySun.y)) + 1e-4);
  vec2 layerPosition = intersectCloudLayer(vec3(0.0), direction);
  float thickness = getCloudDensity(layerPosition, octaves);
  float shade = exp(-1.1 * thickness -
                    1.6 * getCloudDensity(layerPosition + 220.0 * toLight.xz, octaves - 2));
  vec3 colour = 1.1 * light.ambient[1].rgb +
                metered.cloudLight.rgb * shade *
                    (0.2 + 0.5 * evaluatePhaseFunction(dot(direction, toLight), 0.6));
  return mix(background,
             mix(getClearSkyRadiance(direction), colour, smoothstep(0.0, 0.16, direction.y)),
             smoothstep(0.0, 0.45, thickness));
}

vec3 getSkyRadiance(vec3 direction) {
  return compositeClouds(getClearSkyRadiance(direction), direction, 4);
}

// A disc's radiance is its illuminance over its solid angle. It is drawn at least a pixel wide.
vec3 disc(vec3 direction, vec3 centre, float tanRadius, vec3 illuminance) {
  float radius = max(tanRadius, max(frame.pixelMetresPerDepth, 1e-4));
  return distance(direction, centre) < radius ? illuminance / (kPi * radius * radius) : vec3(0.0);
}

float stars(vec3 direction) {
  vec3 cell = 150.0 * direction;
  float randomValue = whiteNoise(ivec2(floor(cell.xz)) + ivec2(0, 512 * int(cell.y)));
  return pow(randomValue + 1e-6, 90.0) * smoothstep(0.25, 0.6, 0.6 - length(fract(cell) - 0.5)) *
         3e-6 * max(direction.y, 0.0);
}

vec3 getBackground(vec3 direction) {
  vec3 discs = disc(direction, skySun, frame.sunTanRadius,
                    getSunlight(kObserver, skySun) * metered.exposure) +
               disc(direction, moonDirection, 0.00454, metered.moon);
  float cloudTransmittance = pow(getCloudTransmittance(vec3(0.0), direction, 4), 4.0);
  return compositeClouds(getClearSkyRadiance(direction) +
                             cloudTransmittance * (discs + stars(direction) * metered.exposure),
                         direction, 7);
}

Air computeAerialPerspective(ivec2 pixel, vec3 position, bool isSky) {
  vec3 viewDirection = getViewDirection(position);
  vec2 litFractions = loadShafts(pixel, isSky ? kSkyMetres : getViewDepth(position));

  // Rayleigh scattering tints distant surfaces blue. The sky's image already includes it.
  vec3 airTransmittance = isSky ? vec3(1.0) : exp(-1.5e-3 * kRayleigh * length(position));
  vec3 airInscattering = (1.0 - airTransmittance) * getClearSkyRadiance(viewDirection);

  float fogTransmittance = exp(-getFogOpticalDepth(isSky ? viewDirection * kSkyMetres : position));
  vec3 fog = 0.5 * (light.ambient[1].rgb + light.ambient[4].rgb) +
             light.sun.rgb * litFractions.x *
                 evaluatePhaseFunction(dot(viewDirection, frame.sunDirection), 0.45) +
             metered.moon * litFractions.y *
                 evaluatePhaseFunction(dot(viewDirection, moonDirection), 0.45);
  return Air(airTransmittance * fogTransmittance,
             airInscattering * fogTransmittance + (1.0 - fogTransmittance) * fog);
}
