// Supplies CUSTOM_CASTERS with no change to any caster. A host of the library can supply GLSL of
// its own, which deforms vertices and adds an alpha test.
#include "common/world.h"

// The position of a vertex in its mesh's space. `firstFloat` locates it in the vertex buffer.
vec3 deformVertex(uint instance, uint firstFloat, vec3 inObject) { return inObject; }

bool passesCustomAlphaTest(CasterFragment fragment, ivec2 absoluteTexel) { return true; }
