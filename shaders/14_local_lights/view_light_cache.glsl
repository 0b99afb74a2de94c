// Supplies VIEW: which of the lights' pages were drawn in this frame.
#include "14_local_lights/light_view.glsl"

vec3 getTexelColour(uint light, FaceTexel texel) {
  uint drawn = lightViews[light].tileTexels != 0 ? lightViews[light].dirtyLayers
                                                 : pages[texel.physicalPage].drawnLayers;
  return drawn == 0u ? kSkyBlue : (drawn & kStaticLayer) != 0u ? kOrange : kYellow;
}
