// One thread per pixel: visibility from a shadow map.
// Reads: camera depth and normals, and whatever the lookup needs. Writes: visibility.
#include "common/light.glsl"
#include SHADOW_LOOKUP

layout(local_size_x = 8, local_size_y = 8) in;

writeonly uniform image2D visibility;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;

  Receiver receiver = loadReceiver(pixel);
  float lit =
      facesLight(receiver) ? sampleShadow(pixel, receiver) : getVisibilityWithoutMap(receiver);
  imageStore(visibility, pixel, vec4(lit));
}
