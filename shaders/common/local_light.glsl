// The volume of influence and the attenuation of a spot or point light.
#include "common/local_light.h"
#include "common/receiver.glsl"
#include "common/world.h"

layout(std430) readonly buffer LocalLights { LocalLight localLights[]; };
uniform uint lightSlots;

vec3 getLightPosition(LocalLight light) {
  precise vec3 position =
      vec3(light.cell - frame.eyeCell) * kCellMetres + (light.offset - frame.eyeOffset);
  return position;
}

// Is the point within the light's range and cone? A mask is packed by one shader and unpacked by
// another, and both count the lights for which this holds. `precise` makes them round alike.
bool isInLightVolume(LocalLight light, vec3 position) {
  precise vec3 fromLight = position - getLightPosition(light);
  precise float squared = dot(fromLight, fromLight);
  precise float pastCone = dot(fromLight, light.direction) - light.cosOuter * sqrt(squared);
  return squared < light.rangeMetres * light.rangeMetres && pastCone > 0.0;
}

bool isFacing(Receiver receiver, LocalLight light) {
  return dot(receiver.normal, getLightPosition(light) - receiver.position) > 0.0;
}

// Returns whether the receiver would be lit without occluders.
bool isLitBy(Receiver receiver, LocalLight light) {
  return !receiver.sky && isInLightVolume(light, receiver.position) && isFacing(receiver, light);
}

// Inverse-square attenuation, faded to 0 at the end of the range and at the edge of the cone.
vec3 computeIrradiance(LocalLight light, vec3 position) {
  vec3 fromLight = position - getLightPosition(light);
  float squared = max(dot(fromLight, fromLight), 1e-4);
  float squaredRangeFraction = squared / (light.rangeMetres * light.rangeMetres);
  float inRange = max(1.0 - squaredRangeFraction * squaredRangeFraction, 0.0);
  float cosine = dot(fromLight, light.direction) * inversesqrt(squared);
  return light.intensity * inRange * inRange / squared *
         smoothstep(light.cosOuter, light.cosInner, cosine);
}
