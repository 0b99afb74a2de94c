// Runs the smoothing pass, and counts the samples that it reads.
layout(std430) buffer Reads { uint totalReads; };

uint readsOfThread = 0u;

uvec4 countedFetch(usampler2D samples, ivec2 at, int mip) {
  ++readsOfThread;
  return texelFetch(samples, at, mip);
}

#define texelFetch countedFetch
#define main smoothPixel
#include "10_smrt/denoise.comp"
#undef main

void main() {
  smoothPixel();
  atomicAdd(totalReads, readsOfThread);
}
