// One thread per ray: (ray slope x, y, finest map, maximum ray length) becomes (blocked at, steps,
// 0, 0).
#include "10_smrt/march.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Rays { vec4 rays[]; };

int stepsTaken = 0;

void recordRayStep(vec2 raySlope, float rayHeight, float surface) { ++stepsTaken; }

void main() {
  vec4 ray = rays[gl_GlobalInvocationID.x];
  Receiver receiver = Receiver(vec3(0.0), vec3(0.0, 1.0, 0.0), 1.0, false);
  uint map = uint(ray.z);
  float centreOccluderHeight =
      getOccluderHeight(map, receiver.position, receiver.normal, vec2(0.0));
  RayMarch march = RayMarch(makeSampleContext(receiver), map, maps[map].texelMetres, ray.w,
                            centreOccluderHeight, 0.0, 0);
  float height = marchRay(march, ray.xy);
  rays[gl_GlobalInvocationID.x] = vec4(height, stepsTaken, 0.0, 0.0);
}
