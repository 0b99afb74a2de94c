// Supplies VIEW: the mip that each pixel reads.
#include "14_local_lights/light_view.glsl"

vec3 getTexelColour(uint light, FaceTexel texel) {
  return lightViews[light].tileTexels != 0 ? kPurple
                                           : getRampColour(float(texel.mip) / float(kLastMip));
}
