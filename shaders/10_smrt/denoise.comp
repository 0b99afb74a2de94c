// One thread per pixel: denoises the penumbrae. Reads: raw samples. Writes: visibility.
#include "10_smrt/denoise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (isOnScreen(pixel)) denoisePixel(pixel);
}
