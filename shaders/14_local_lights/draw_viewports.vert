// Draws one meshlet into one viewport. The base instance of the command is the viewport's index.
#include "08_caching/caster_layers.glsl"
#include "09_multi_draw/draws.h"
#include "14_local_lights/viewport_vertex.glsl"

layout(std430) readonly buffer Commands { DrawCommand commands[]; };
uniform uint firstCommand;

void main() {
  uint instance = commands[firstCommand + uint(gl_DrawID)].instance;
  emitPoolVertex(instance, uint(gl_BaseInstance), getCasterLayer(instance));
}
