// One work group per column of froxels, and one invocation per depth slice. Marks the froxel's page
// as having a receiver.
// Reads: camera depth. Writes: receiver cells and list.
#include "06_marking/receivers.glsl"
#include "12_day_night/fog_level.glsl"

const uint kSlices = 64u;
layout(local_size_x = kSlices) in;

uniform int froxelPixels;

void main() {
  // The slices are distributed exponentially in depth, as the clipmap levels are.
  float viewDepth = fogRangeMetres * exp2(-11.0 * float(gl_LocalInvocationIndex) / float(kSlices));
  ivec2 firstPixel = ivec2(gl_WorkGroupID.xy) * froxelPixels;
  float maxViewDepth = 0.0;
  for (int i = 0; i < 4; ++i)
    maxViewDepth =
        max(maxViewDepth,
            loadViewDepth(min(firstPixel + ivec2(i % 2, i / 2) * froxelPixels, frame.size - 1)));
  if (receiversReused != 0u || viewDepth > 1.15 * maxViewDepth) return;

  vec3 position = worldFromPixel(vec2(firstPixel + froxelPixels / 2), viewDepth);
  uint map = selectFogLevel(position, viewDepth);
  ivec2 texel = toTexel(toMapSpace(maps[map], position).xy);
  if (hasPage(maps[map], texel >> kPageShift))
    markReceivers(packPage(map, texel >> kPageShift), getReceiverBits(texel));
}
