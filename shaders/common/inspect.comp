// Records the steps of a chapter's lookup for the inspected pixel.
#include "common/inspection.h"
#include "common/light.glsl"
#include "common/local_light.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(std430) buffer Gathered { Inspection inspection; };
uniform ivec2 inspectedPixel;
uniform int shownLight;  // negative for the sun
uniform sampler2D visibility;

void recordFact(vec4 fact) { inspection.facts[inspection.factCount++] = fact; }
void recordFact(vec2 fact) { recordFact(vec4(fact, 0.0, 0.0)); }
void recordFact(float fact) { recordFact(vec2(fact)); }

#include INSPECTOR

void main() {
  // Written as a screen pass in which only one thread is active. Mesa 22 miscompiles the lookup's
  // loops when it can prove that all threads have the same pixel.
  ivec2 pixel = inspectedPixel + ivec2(gl_LocalInvocationID.xy);
  if (pixel != inspectedPixel) return;

  Receiver receiver = loadReceiver(pixel);
  recordFact(texelFetch(visibility, pixel, 0).r);
  if (shownLight < 0 ? facesLight(receiver) : isLitBy(receiver, localLights[max(shownLight, 0)]))
    inspect(pixel, receiver);
}
