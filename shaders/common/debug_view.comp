// One thread per pixel: draws a debug view over the shaded image.
#include "common/frame.glsl"
#include VIEW

layout(local_size_x = 8, local_size_y = 8) in;

layout(rgba8) uniform image2D picture;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  imageStore(picture, pixel, vec4(getViewColour(pixel, imageLoad(picture, pixel).rgb), 1.0));
}
