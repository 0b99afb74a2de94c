// One thread per ray: (ray slope x, y, map, 0) becomes its slope in that map, and the map's lag.
#include "13_moving_sun/lagging_basis.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Rays { vec4 rays[]; };

void main() {
  vec4 ray = rays[gl_GlobalInvocationID.x];
  rays[gl_GlobalInvocationID.x] =
      vec4(getRaySlopeInMap(uint(ray.z), ray.xy), getLevelLag(uint(ray.z)));
}
