// The fragment shader of the scratch path. The depth test keeps the nearest depth, so this shader
// only tests alpha, and is empty for an opaque caster.
// Reads: alpha. Writes: the scratch depth buffer, through the depth test.
#include "01_shadow_map/caster_fragment.glsl"
#include CUSTOM_CASTERS

flat in ivec2 absoluteFromFragment;

void main() {
  ivec2 absoluteTexel = absoluteFromFragment + ivec2(gl_FragCoord.xy);
  CasterFragment fragment = getCasterFragment();
  if (!passesAlphaTest(fragment, absoluteTexel) || !passesCustomAlphaTest(fragment, absoluteTexel))
    discard;
}
