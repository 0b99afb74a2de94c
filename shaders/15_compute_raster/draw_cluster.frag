// The fragment shader of the hardware path. The visible cluster supplies the physical page, so a
// fragment needs no page table lookup.
// Reads: alpha. Writes: pool or staticPool.
#include "01_shadow_map/caster_fragment.glsl"
#include "15_compute_raster/layers.glsl"
#include CUSTOM_CASTERS

in float depthMetres;
flat in ivec3 target;  // the page's origin in the pool, and the caster's layer
flat in ivec2 absoluteFromFragment;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  ivec2 absoluteTexel = absoluteFromFragment + texel;
  CasterFragment fragment = getCasterFragment();
  if (passesAlphaTest(fragment, absoluteTexel) && passesCustomAlphaTest(fragment, absoluteTexel))
    drawTexel(uint(target.z), target.xy + texel, depthMetres);
}
