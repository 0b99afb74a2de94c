// The frame's light, which is the sun or a spot light.
#include "common/receiver.glsl"

bool isSpotLight() { return frame.spotAxis != vec3(0.0); }

vec3 getDirectionToLight(vec3 position) {
  return isSpotLight() ? normalize(frame.spotPosition - position) : frame.sunDirection;
}

// From 0 at the edge of a spot light's cone to 1 on its axis. Negative outside.
float getDepthInCone(vec3 position) {
  if (!isSpotLight()) return 1.0;
  float cosine = dot(getDirectionToLight(position), normalize(frame.spotAxis));
  return (cosine - frame.spotCosHalfCone) / (1.0 - frame.spotCosHalfCone);
}

// Returns whether the receiver would be lit without occluders.
bool facesLight(Receiver receiver) {
  return !receiver.sky && getDepthInCone(receiver.position) > 0.0 &&
         dot(receiver.normal, getDirectionToLight(receiver.position)) > 0.0;
}
