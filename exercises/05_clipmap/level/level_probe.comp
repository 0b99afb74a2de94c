// One thread per receiver: (position, view depth) becomes (chosen map, 0, 0, 0).
#include "05_clipmap/select_level.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };

void main() {
  vec4 point = points[gl_GlobalInvocationID.x];
  uint index = selectLevel(Receiver(point.xyz, vec3(0.0, 1.0, 0.0), point.w, false));
  points[gl_GlobalInvocationID.x] = vec4(index, 0.0, 0.0, 0.0);
}
