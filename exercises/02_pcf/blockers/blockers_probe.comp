// One thread per receiver. (texel x, texel y, depth, slope) becomes what the search finds, and
// (receiver, blocker, noise) becomes the radius for those two distances.
#include "02_pcf/pcss.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };

void main() {
  uint i = 2u * gl_GlobalInvocationID.x;
  vec4 receiver = points[i];
  vec4 rest = points[i + 1u];
  Blockers found =
      findBlockers(MapPoint(0, receiver.xy, receiver.z, vec2(receiver.w, 0.0)), rest.zw);
  points[i] = vec4(found.count, found.meanDistance, found.radiusTexels,
                   getRadiusInTexels(lightViews[0], rest.x, rest.y));
}
