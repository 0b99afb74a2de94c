// The lists of dirty viewports. They have a slot for every page and every tile.
#include "09_multi_draw/draws.h"
#include "14_local_lights/light_maps.h"

layout(std430) buffer ViewportCountsBlock { ViewportCounts viewportCounts; };
layout(std430) buffer Viewports { ShadowViewport viewports[]; };
layout(std430) buffer ViewportsOfLights { LightViewports viewportsOfLight[]; };
layout(std430) buffer DirtyLights { uint dirtyLights[]; };

void addViewport(ShadowViewport viewport) {
  uint slot = atomicAdd(viewportCounts.viewportGroups[0], 1u);
  atomicAdd(viewportCounts.quads[1], 1u);
  viewport.next = atomicExchange(viewportsOfLight[viewport.light].first[viewport.face], slot + 1u);
  viewports[slot] = viewport;
  atomicOr(viewportsOfLight[viewport.light].layers, viewport.layers);
  atomicOr(viewportsOfLight[viewport.light].faceWidths, uint(viewport.faceTexels));
  if (atomicAdd(viewportsOfLight[viewport.light].count, 1u) == 0u)
    dirtyLights[atomicAdd(viewportCounts.lightGroups[0], 1u)] = viewport.light;
}

// A light whose casters overflowed the batch or command lists is drawn again in the next frame.
layout(std430) buffer OverflowStamps { uint overflowStamps[]; };  // drawStamp at its last overflow
uniform uint drawStamp;                                           // counts frames, from 2

bool hasOverflowed(uint light) { return overflowStamps[light] + 1u >= drawStamp; }
