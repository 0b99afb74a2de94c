// One thread per ray: (ray slope, maximum ray length) becomes (blocked at, 0).
#include "10_smrt/march.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Rays { vec2 rays[]; };

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

void main() {
  vec2 ray = rays[gl_GlobalInvocationID.x];
  Receiver receiver = Receiver(vec3(0.0), vec3(0.0, 1.0, 0.0), 1.0, false);
  float centreOccluderHeight = getOccluderHeight(0u, receiver.position, receiver.normal, vec2(0.0));
  RayMarch march = RayMarch(makeSampleContext(receiver), 0u, maps[0].texelMetres, ray.y,
                            centreOccluderHeight, 0.0, 0);
  rays[gl_GlobalInvocationID.x] = vec2(marchRay(march, vec2(ray.x, 0.0)), 0.0);
}
