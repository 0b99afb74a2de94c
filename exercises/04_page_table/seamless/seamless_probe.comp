// One thread per receiver: its position's fourth number becomes its visibility.
#include "04_page_table/shadow_paged.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points {
  vec4 groundNormal;
  vec4 points[];
};

void main() {
  uint i = gl_GlobalInvocationID.x;
  points[i].w = sampleShadow(ivec2(i, 0), Receiver(points[i].xyz, groundNormal.xyz, 10.0, false));
}
