// One thread per texel: (x, y, map, 0) becomes (pool x, pool y, found, 0).
#include "04_page_table/table.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Texels { ivec4 texels[]; };

void main() {
  ivec4 texel = texels[gl_GlobalInvocationID.x];
  PhysicalTexel physical = translateTexel(maps[texel.z], texel.xy);
  texels[gl_GlobalInvocationID.x] = ivec4(physical.xy, physical.found, 0);
}
