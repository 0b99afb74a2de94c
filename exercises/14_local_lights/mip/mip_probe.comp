// One thread per receiver: chooses its mip.
#include "14_local_lights/light_table.glsl"

layout(local_size_x = 64) in;

struct Question {
  float viewDepth;
  float lightDepth;
  int mip;
};

layout(std430) buffer Questions { Question questions[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  questions[i].mip = computeMip(lightViews[i], questions[i].viewDepth, questions[i].lightDepth);
}
