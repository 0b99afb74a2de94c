// Supplies SKY_MODEL: a clear day, or dusk under a spot light.
#include "common/sky_model.glsl"

// A spot light is as bright at its target as the sun would be, and it shines at dusk.
vec3 getIncidentLight(vec3 position) {
  if (!isSpotLight()) return light.sun.rgb;
  vec3 toLight = frame.spotPosition - position;
  float falloff = dot(frame.spotAxis, frame.spotAxis) / max(dot(toLight, toLight), 1e-4);
  return vec3(0.85, 0.72, 0.55) * falloff * smoothstep(0.0, 0.3, getDepthInCone(position));
}

vec3 computeDirectLight(ivec2 pixel, Surface surface, vec3 position, vec3 toEye,
                        float sunVisibility) {
  return evaluateBrdf(surface, toEye, getDirectionToLight(position)) * getIncidentLight(position) *
         surface.terminatorFade * sunVisibility;
}

vec3 getAmbientSunlight(vec3 position) { return light.sun.rgb; }

float getSkyFraction() { return isSpotLight() ? 0.3 : 1.0; }

vec3 getSkyRadiance(vec3 direction) { return readSky(sky, direction); }

vec3 getBackground(vec3 direction) {
  float rim = max(frame.sunTanRadius, frame.pixelMetresPerDepth);
  return getSkyRadiance(direction) * getSkyFraction() +
         light.sun.rgb * 20.0 * step(distance(direction, frame.sunDirection), rim);
}

// Aerial perspective: the atmosphere attenuates the surface's radiance and adds in-scattered light
// of the horizon's colour. Its density falls with height.
Air computeAerialPerspective(ivec2 pixel, vec3 position, bool isSky) {
  if (isSky) return Air(vec3(1.0), vec3(0.0));
  float heightFalloff = 1.0 + abs(position.y) / 400.0;
  vec3 transmittance = exp(-3.0 * extinction(vec2(1.0)) * 1e-3 * length(position) / heightFalloff);
  return Air(transmittance,
             (1.0 - transmittance) * getSkyRadiance(getViewDirection(position)) * getSkyFraction());
}
