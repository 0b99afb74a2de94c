// One thread per point. Its position becomes (its shadow, that of the cloud at `layerPosition`, 0,
// 0).
#include "12_day_night/clouds.glsl"

layout(local_size_x = 64) in;

struct Point {
  vec4 position;
  vec4 toLight;
  vec4 layerPosition;
};

layout(std430) buffer Points { Point points[]; };

void main() {
  Point point = points[gl_GlobalInvocationID.x];
  points[gl_GlobalInvocationID.x].position =
      vec4(getCloudTransmittance(point.position.xyz, point.toLight.xyz, 4),
           exp(-5.0 * getCloudDensity(point.layerPosition.xy, 4)), 0.0, 0.0);
}
