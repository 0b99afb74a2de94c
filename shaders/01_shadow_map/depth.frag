// The depth test writes the map, so the fragment shader performs only the alpha test.
#include "01_shadow_map/caster_fragment.glsl"

void main() {
  if (!passesAlphaTest(getCasterFragment(), ivec2(gl_FragCoord.xy))) discard;
}
