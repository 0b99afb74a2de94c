// Transforms a caster's vertex to the clip space of one layer of the shadow map.
#include "01_shadow_map/caster_vertex.glsl"
#include "01_shadow_map/light_view.glsl"
#include "common/light.glsl"

uniform float constantBiasMetres;

vec4 transformCasterToLayer(int layer) {
  LightView view = lightViews[layer];
  Instance instance = instances[gl_BaseInstance];
  vec3 world = getWorldFromObject(instance) * vec4(objectPosition, 1.0);
  emitCasterVertex(instance, abs(getTexelMetres(view, world)));

  // The constant bias pushes the caster straight away from the light, so it stays in its texel.
  world -= getDirectionToLight(world) * constantBiasMetres;
  return view.clipFromWorld * vec4(world, 1.0);
}
