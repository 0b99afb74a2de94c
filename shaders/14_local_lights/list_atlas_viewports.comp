// One thread per light: lists its tiles as viewports if they are dirty in `layer`.
// Reads: lightViews, tileCells, overflowStamps. Writes: the lists of viewports.glsl.
#include "14_local_lights/faces.glsl"
#include "14_local_lights/viewports.glsl"

layout(local_size_x = 64) in;

uniform uint layer;

void main() {
  uint light = gl_GlobalInvocationID.x;
  if (light >= lightSlots) return;
  LocalLightView view = lightViews[light];
  if ((view.dirtyLayers & layer) == 0u && !hasOverflowed(light)) return;
  for (uint face = 0u; face < view.faces; ++face) {
    addViewport(ShadowViewport(ivec2(0), getCellOrigin(tileCells[kCubeFaces * light + face]),
                               view.tileTexels, view.tileTexels, light, face, layer, 0u));
  }
}
