// One thread per pixel, in tiles of 8 x 8: soft shadows by shadow-map ray tracing.
// Reads: camera depth and normals, table, pool, the dynamic layer's HZB. Writes: raw samples.
#include "10_smrt/smrt.glsl"

layout(local_size_x = 64) in;

// Morton order: the even bits of a thread's index are x, the odd bits y. Whatever the GPU's
// subgroup size, a subgroup covers a compact tile, which tends to take one branch and read one
// page.
ivec2 decodeMorton(uint index) {
  uvec2 bits = uvec2(index, index >> 1);
  return ivec2((bits & 1u) | ((bits >> 1) & 2u) | ((bits >> 2) & 4u));
}

// Only the inspector records the steps of a ray.
void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

void main() {
  ivec2 pixel = ivec2(gl_WorkGroupID.xy) * 8 + decodeMorton(gl_LocalInvocationIndex);
  if (isOnScreen(pixel)) tracePixel(pixel);
}
