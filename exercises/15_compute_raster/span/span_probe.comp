// One group per triangle and one thread per row of the page: the span that falls in a window.
#include "15_compute_raster/triangle.glsl"

layout(local_size_x = kPageTexels) in;

struct Case {
  vec4 corners[3];
  Rect window;
};

struct Row {
  int first;
  int last;
  float firstDepth;
  float lastDepth;
};

layout(std430) readonly buffer Cases { Case cases[]; };
layout(std430) writeonly buffer Rows { Row rows[]; };

void main() {
  Case given = cases[gl_WorkGroupID.x];
  Triangle triangle = Triangle(given.corners[0].xyz, given.corners[1].xyz, given.corners[2].xyz);
  Rect box = intersect(getTexelBounds(triangle), given.window);
  int y = int(gl_LocalInvocationIndex);
  Row row = Row(0, -1, 0.0, 0.0);
  if (!isEmpty(box) && y >= box.first.y && y <= box.last.y) {
    Span span = computeSpan(triangle, y, box);
    row = Row(span.first, span.last, getSpanDepth(span, span.first), getSpanDepth(span, span.last));
  }
  rows[gl_GlobalInvocationID.x] = row;
}
