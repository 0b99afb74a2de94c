// One thread per pixel: extracts one local light's visibility from the packed masks.
#include "common/visit_lights.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform uint requestedSlot;
writeonly uniform image2D extracted;

float found = 0.0;

void visitLight(uint slot, float visibility) { found += slot == requestedSlot ? visibility : 0.0; }

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  if (loadViewDepth(pixel) != kSkyDepth) visitLights(pixel, loadReceiver(pixel));
  imageStore(extracted, pixel, vec4(found));
}
