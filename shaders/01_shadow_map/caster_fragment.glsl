// The inputs of a fragment shader that draws casters. caster_vertex.glsl writes them.
#include "common/world.h"

in vec2 casterUv;
flat in uint casterMaterial;
flat in float casterUvPerTexel;

#include CASTER_ALPHA

CasterFragment getCasterFragment() {
  return CasterFragment(casterUv, casterMaterial, casterUvPerTexel);
}
