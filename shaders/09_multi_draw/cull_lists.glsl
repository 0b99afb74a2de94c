// The lists that culling writes. Batches and commands have capacity for every meshlet of every
// instance, so they cannot overflow. For rectangles, see cull_meshlets.comp.
#include "09_multi_draw/draws.h"

layout(std430) buffer Counts { DrawCounts counts; };
layout(std430) buffer Batches { MeshletBatch batches[]; };
layout(std430) buffer Commands { DrawCommand commands[]; };
layout(std430) buffer ClipRects { ClipRect rects[]; };

uniform uint commandCapacity;  // of each of the two lists
uniform uint rectCapacity;
