// One thread per pixel: gathers the neighbours whose circles of confusion cover it.
// Reads: lit colour, camera depth. Writes: blurred colour.
#include "common/lens.glsl"
#include "common/noise.glsl"
#include "common/receiver.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D lit;
writeonly uniform image2D blurred;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;

  const int kSamples = 24;
  float radius = 0.5 * getBlurPixels(loadViewDepth(pixel));
  vec2 noise = lowDiscrepancyNoise(pixel, frame.number);
  vec4 sum = texelFetch(lit, pixel, 0);  // its alpha is 1, so sum.a accumulates the weights
  for (int i = 0; i < kSamples; ++i) {
    vec2 offset = radius * sampleDisc(i, kSamples, noise);
    ivec2 other = clamp(pixel + ivec2(round(offset)), ivec2(0), frame.size - 1);
    if (getBlurPixels(loadViewDepth(other)) >= length(offset)) sum += texelFetch(lit, other, 0);
  }
  imageStore(blurred, pixel, sum / sum.a);
}
