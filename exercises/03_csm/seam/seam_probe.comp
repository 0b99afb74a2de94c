// One thread per receiver: its position becomes (cascade, share of the next, 0, 0).
#include "03_csm/choose_cascade.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Points { vec4 points[]; };

void main() {
  CascadeChoice choice = selectCascade(points[gl_GlobalInvocationID.x].xyz);
  points[gl_GlobalInvocationID.x] = vec4(choice.cascade, choice.nextWeight, 0.0, 0.0);
}
