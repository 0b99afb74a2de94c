// One invocation per pixel. Traces the visibility of the pixel's nearest translucent surface.
// Reads: the translucent layer's depth and normals, table, pool, HZB. Writes: visibility.
#include "10_smrt/smrt.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

writeonly uniform image2D visibility;

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;

  Receiver receiver = loadReceiver(pixel);
  float lit = needsShadowMap(receiver) ? sampleSun(pixel, receiver).visibility
                                       : getVisibilityWithoutMap(receiver);
  imageStore(visibility, pixel, vec4(lit));
}
