// One thread per receiver: (x, y, z, 0) becomes (maximum ray length, covered, 0, 0).
#include "10_smrt/max_ray_length.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };

void main() {
  vec3 position = points[gl_GlobalInvocationID.x].xyz;
  RayBounds bounds = findMaxRayLength(0u, Receiver(position, vec3(0.0, 1.0, 0.0), 1.0, false));
  points[gl_GlobalInvocationID.x] = vec4(bounds.metres, bounds.covered, 0.0, 0.0);
}
