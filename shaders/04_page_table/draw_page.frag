// Keeps the caster nearest to the light in one texel of a physical page.
#include "01_shadow_map/caster_fragment.glsl"
#include "04_page_table/depth.glsl"
#include "04_page_table/pages.h"

layout(r32ui) uniform uimage2D pool;
uniform uint physicalPage;
uniform ivec2 absolutePage;

in float depthMetres;

void main() {
  ivec2 inPage = ivec2(gl_FragCoord.xy);
  if (passesAlphaTest(getCasterFragment(), absolutePage * kPageTexels + inPage)) {
    imageAtomicMax(pool, getPhysicalPageOrigin(physicalPage) + inPage, encodeDepth(depthMetres));
  }
}
