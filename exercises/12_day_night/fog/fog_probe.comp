// One thread per point: (x, y, z, 0) becomes (optical depth, 0, 0, 0).
#include "12_day_night/fog.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };

void main() {
  vec3 position = points[gl_GlobalInvocationID.x].xyz;
  points[gl_GlobalInvocationID.x] = vec4(getFogOpticalDepth(position), 0.0, 0.0, 0.0);
}
