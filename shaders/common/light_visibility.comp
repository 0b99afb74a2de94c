// One thread per pixel: extracts one local light's visibility from a technique's output.
#include "common/visit_lights.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform int shownLight;
uniform sampler2D surfaceColour;
writeonly uniform image2D shownVisibility;

float found = 0.0;

void visitLight(uint slot, float visibility) {
  if (slot == uint(shownLight)) found = visibility;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  Receiver receiver = loadReceiver(pixel);
  if (isLitBy(receiver, localLights[shownLight])) {
    visitLights(pixel, receiver);
    if (texelFetch(surfaceColour, pixel, 0).a == 1.0) found = 1.0;  // it receives no shadows
  }
  imageStore(shownVisibility, pixel, vec4(receiver.sky ? 1.0 : found));
}
