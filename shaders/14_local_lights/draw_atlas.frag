// Stores the radial distance, which is the same whichever face a direction falls into. It runs from
// 1 at the light to 0 at the end of its range.
#include "14_local_lights/viewport_fragment.glsl"

in vec3 inFace;
flat in float rangeMetres;

void main() {
  // A paraboloid's rim is not the edge of its tile, so no plane has clipped what lies behind it.
  float distance = length(inFace);
  if (inFace.z < -0.1 * distance || !passesAlphaTestAtDepth(distance)) discard;
  gl_FragDepth = max(1.0 - distance / rangeMetres, 0.0);
}
