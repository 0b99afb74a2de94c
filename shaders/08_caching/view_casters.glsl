// Supplies VIEW: the casters that are dynamic. One that looks still and stays marked is jittering.
#include "08_caching/dynamic_list.glsl"
#include "common/palette.glsl"
#include "common/receiver.glsl"

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return shaded;

  float toleranceMetres = getPixelMetres(receiver.viewDepth);
  for (uint i = 0u; i < min(dynamicCount, kMaxShownCasters); ++i) {
    Instance instance = instances[dynamicCasters[i]];
    Mesh mesh = meshes[instance.mesh];
    mat4x3 transform = getWorldFromObject(instance);
    vec3 inObject = inverse(mat3(transform)) * (receiver.position - transform[3]);
    vec3 outside = mat3(transform) * max(abs(inObject - mesh.centre) - mesh.halfSize, 0.0);
    if (length(outside) < toleranceMetres) return tint(shaded, kOrange);
  }
  return tint(shaded, kSkyBlue);
}
