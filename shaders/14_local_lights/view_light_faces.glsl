// Supplies VIEW: the face that each pixel reads.
#include "14_local_lights/light_view.glsl"

vec3 getTexelColour(uint light, FaceTexel texel) { return getDistinctColour(texel.face); }
