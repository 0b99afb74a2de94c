// Darkens a pixel that a projected caster covers, if that pixel shows the ground plane.
#include "01_shadow_map/caster_fragment.glsl"
#include "common/receiver.glsl"

uniform float planeHeight;
uniform float opacity;

out float lightLeft;  // multiplied into visibility

void main() {
  Receiver receiver = loadReceiver(ivec2(gl_FragCoord.xy));
  bool onPlane = abs(receiver.position.y - planeHeight) < 1e-3 * receiver.viewDepth;
  if (receiver.sky || !onPlane || !passesAlphaTest(getCasterFragment(), ivec2(gl_FragCoord.xy)))
    discard;
  lightLeft = 1.0 - opacity;
}
