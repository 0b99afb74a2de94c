// One thread per receiver: its position becomes (texel x, texel y, depth, visibility).
#include "01_shadow_map/lookup.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };  // a position, then a normal

void main() {
  uint i = 2u * gl_GlobalInvocationID.x;
  MapPoint point = toShadowMap(1, points[i].xyz, points[i + 1u].xyz);
  points[i] = vec4(point.texel, point.depth, sampleHardShadow(point));
}
