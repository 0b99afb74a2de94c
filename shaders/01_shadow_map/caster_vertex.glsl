// The attributes and outputs that all caster vertex shaders share.
#include "common/world.glsl"

layout(location = kPositionAttribute) in vec3 objectPosition;
layout(location = kUvAttribute) in vec2 objectUv;

out vec2 casterUv;
flat out uint casterMaterial;
flat out float casterUvPerTexel;

// Writes the inputs of the alpha test.
void emitCasterVertex(Instance instance, float texelMetres) {
  casterUv = objectUv;
  casterMaterial = instance.material;
  casterUvPerTexel = instance.uvPerMetre * texelMetres;
}
