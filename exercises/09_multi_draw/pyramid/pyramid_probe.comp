// One thread per question: a rectangle of pages, then (map, layer, the answer, 0).
#include "09_multi_draw/dirty_page_hierarchy.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Questions { ivec4 questions[]; };

void main() {
  uint at = 2u * gl_GlobalInvocationID.x;
  Rect rect = Rect(questions[at].xy, questions[at].zw);
  ivec4 about = questions[at + 1u];
  questions[at + 1u].z = int(mayOverlapDirtyPages(uint(about.x), uint(about.y), rect));
}
