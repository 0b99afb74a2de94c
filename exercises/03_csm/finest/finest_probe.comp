// One thread per receiver and cascade: (position, cascade) becomes that cascade's share.
#include "02_pcf/filters.glsl"

// In place of the filter, one cascade is all shadow and the others are all lit.
int darkLayer;

float darkInOneLayer(MapPoint point, ivec2 pixel, float radiusScale) {
  return point.layer == darkLayer ? 0.0 : 1.0;
}

#define sampleFilteredShadow darkInOneLayer
#include "03_csm/shadow_cascaded.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };

void main() {
  vec4 point = points[gl_GlobalInvocationID.x];
  darkLayer = int(point.w);
  Receiver receiver = Receiver(point.xyz, vec3(0.0, 1.0, 0.0), -point.y, false);
  points[gl_GlobalInvocationID.x] = vec4(1.0 - sampleShadow(ivec2(0), receiver));
}
